"""The addresses of the scoring helper. Printed cards outlive releases, so these never change."""

from rankprint.model.game import DEFAULT_SCORER_URL


def scorer_address(base_url: str | None, game: str, language: str) -> str:
    """Returns the address that a score card's QR code holds."""
    return f"{_page(base_url)}#game={game}&lang={language}"


def record_address(base_url: str | None, data: str) -> str:
    """Returns the link that opens a game, given its record as base64url."""
    return f"{_page(base_url)}#record={data}"


def _page(base_url: str | None) -> str:
    return (base_url or DEFAULT_SCORER_URL).partition("#")[0]
