"""Warns of each option that was given and changes nothing."""

from collections.abc import Iterable, Iterator, Mapping

from rankprint.diagnostics import Report
from rankprint.pipeline.editions import Edition
from rankprint.pipeline.options import Options, flag

_FOR_PIECES = ("bleed", "precut", "sets")
# Why an option does nothing if no game of the run has a use for it, and what would help.
_NEEDS = {
    **dict.fromkeys(_FOR_PIECES, ("no piece is printed", "leave it out")),
    "card_size": ("no piece is a card", 'give a tile or a board another "size" in its layout'),
    "backs": ("no piece has a back", 'leave it out, or give a layout a "back"'),
    "second_lang": ("the cards are in that language already", "name another language"),
    "paper": ("it is for the rulebook, and none is exported", "leave it out"),
    "scorer_url": ("no QR code is printed", 'leave it out, or give the game "rules" or "scoring"'),
}


class IdleOptions:
    """Is shown each edition of a run, since an option need only serve one of them."""

    def __init__(
        self, keywords: Mapping[str, object], options: Options, *, on_paper: bool = True
    ) -> None:
        self._given = {name for name, value in keywords.items() if value not in (None, False)}
        self._options = options
        self._unused = self._given & _NEEDS.keys()
        if on_paper:
            self._unused.discard("paper")
        if options.sheets.backs == "none":
            self._unused.discard("backs")

    def note(self, edition: Edition) -> None:
        layouts = [edition.game.layouts[kind] for kind in {card.kind for card in edition.cards}]
        if layouts or self._options.tuck_box:
            self._unused -= set(_FOR_PIECES)
        if any(layout.is_card for layout in layouts) or self._options.tuck_box:
            self._unused.discard("card_size")
        if not layouts or any(layout.back is not None for layout in layouts):
            self._unused.discard("backs")
        if edition.game.words.second_language:
            self._unused.discard("second_lang")
        if edition.has_rulebook:
            self._unused.discard("paper")
        if "scorer_url" in edition.context.fields or self._options.draw.no_qr:
            self._unused.discard("scorer_url")

    def include(self, other: "IdleOptions") -> None:
        """Takes in what a copy has noted."""
        self._unused &= other._unused

    def warn(self, report: Report) -> None:
        # After an error, the game that had a use for an option may be missing.
        unused = [] if report.failed else [(name, *_NEEDS[name]) for name in sorted(self._unused)]
        found: Iterable[tuple[str, str, str]] = (*self._of_backs(), *self._overruled(), *unused)
        for name, cause, hint in found:
            if name in self._given:
                report.warning(
                    "unused-option", None, f"{flag(name)} has no effect, as {cause}", hint
                )
        if self._options.changed_since and "rulebook" in self._options.selection.only:
            message = "the rulebook is never part of a reprint"
            report.warning("unused-option", None, message, "leave out --changed-since to print it")

    def _of_backs(self) -> Iterator[tuple[str, str, str]]:
        backs = self._options.sheets.backs
        cause = {
            "none": "no backs are printed",
            "fold": "each back lies beside its front",
            "duplex": "the printer turns each sheet",
        }.get(backs)
        # A script may keep its printer's numbers, and switch the backs off on purpose.
        if backs == "none" and "backs" in self._given:
            return
        verb = "add" if backs == "none" else "use"
        if cause:
            yield "back_order", cause, f"{verb} --backs manual"
        if cause and backs != "duplex":
            for name in ("flip", "back_offset"):
                yield name, cause, f"{verb} --backs duplex or --backs manual"

    def _overruled(self) -> Iterator[tuple[str, str, str]]:
        options = self._options
        if not options.tuck_box:
            yield "stock", "no box is printed", "add --tuck-box"
        if options.draw.no_qr:
            yield "scorer_url", "no QR code is printed", "leave out --no-qr"
        if options.sheets.precut:
            yield "cut_marks", "perforated sheets get no marks", "leave out --precut"
        if options.draw.bleed_mm and not options.sheets.bleed_mm:
            yield "bleed", "perforated pieces touch", "give the --gap between them, if there is one"
