"""What every drawing of one edition shares. Drawing reads it and never writes to it."""

from collections.abc import Mapping
from dataclasses import dataclass

from rankprint.model.game import DEFAULT_SCORER_URL, Game
from rankprint.model.layout import Located
from rankprint.model.print_options import DrawOptions
from rankprint.pictures.store import Pictures
from rankprint.scoring.addresses import scorer_address
from rankprint.text.typesetter import Typesetter


@dataclass(frozen=True)
class DrawContext:
    game: Game
    options: DrawOptions
    typesetter: Typesetter
    pictures: Pictures
    fields: Mapping[str, Located]
    """The fields that every piece has, such as `game` and `scorer_url`."""


def context_for(
    game: Game, options: DrawOptions, typesetter: Typesetter, dpi: int = 300
) -> DrawContext:
    """Returns the context in which `game` is drawn, with its photos scaled to `dpi`."""
    pictures = Pictures(low_ink=options.low_ink, dpi=dpi)
    return DrawContext(game, options, typesetter, pictures, _edition_fields(game, options))


def _edition_fields(game: Game, options: DrawOptions) -> Mapping[str, Located]:
    place = game.title.place
    values: dict[str, str | bool] = {"low_ink": options.low_ink, "bleed": options.bleed_mm > 0}
    if game.rules:
        page = options.scorer_url or game.scorer_url or DEFAULT_SCORER_URL
        values["scorer_url"] = scorer_address(page, game.rules, game.language)
        values["scorer_address"] = page
        values["scorer_hosted"] = page != DEFAULT_SCORER_URL
    fields = {name: Located(value, place) for name, value in values.items()}
    return {**fields, "game": Located(game.title, place)}
