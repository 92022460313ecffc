"""What every drawing of one edition shares."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from rankprint.model.frames import Item, Side
from rankprint.model.game import Game
from rankprint.model.layout import Located
from rankprint.model.print_options import DrawOptions
from rankprint.pictures.store import Pictures
from rankprint.scoring.addresses import scorer_fields
from rankprint.text.typesetter import Typesetter

SetTexts: TypeAlias = Mapping[int, Sequence[Item]]
"""What a card puts in some of its plan's text boxes, by their position."""


@dataclass(frozen=True)
class DrawContext:
    game: Game
    options: DrawOptions
    typesetter: Typesetter
    pictures: Pictures
    fields: Mapping[str, Located]
    """The fields that every piece has, such as `game` and `scorer_url`."""
    files: dict[tuple[Path, str], Path] = field(default_factory=dict)
    """The files that names with fields in them have led to, by folder and name."""
    set_ahead: dict[tuple[str, Side], Callable[[], SetTexts]] = field(default_factory=dict)
    """For each face whose texts another process sets: a function that waits for them."""


def context_for(
    game: Game, options: DrawOptions, typesetter: Typesetter, dpi: int = 300
) -> DrawContext:
    """Returns the context in which `game` is drawn, with its photos scaled to `dpi`."""
    pictures = Pictures(low_ink=options.low_ink, dpi=dpi)
    return DrawContext(game, options, typesetter, pictures, _edition_fields(game, options))


def _edition_fields(game: Game, options: DrawOptions) -> Mapping[str, Located]:
    place = game.title.place
    built_in = (folder.path for folder in game.folders if folder.bundled)
    flags = {
        "low_ink": options.low_ink,
        "bleed": options.bleed_mm > 0,
        "no_qr": options.no_qr,
        "score_pad": game.scoring is not None,
        "bilingual": bool(game.words.second_language),
        "own_title": Path(place.file).parent not in built_in,
    }
    fields = {name: Located(flag, place) for name, flag in flags.items()}
    fields["game"] = Located(game.title, place)
    if game.cover:
        fields["cover"] = game.cover
    if game.dedication:
        fields["dedication"] = Located(game.dedication, game.dedication.place)
    if not options.no_qr:
        resized = options.card_size is not None
        fields |= scorer_fields(game, game.scoring, options.scorer_url, resized=resized)
    return fields
