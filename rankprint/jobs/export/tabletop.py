"""The images that Tabletop Simulator needs: atlases for cards, and single ones for other pieces."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path

from PIL import Image

from rankprint.jobs.export import saved_object
from rankprint.jobs.export.drawn_faces import Faces, share_a_back
from rankprint.jobs.export.folder import ExportFolder
from rankprint.jobs.export.names import file_names
from rankprint.jobs.export.raster import Shot, pixel_size, png, render
from rankprint.jobs.export.saved_object import Atlas, Thing
from rankprint.model.frames import MM, Frame, Piece, Side
from rankprint.model.game import Game

_MOST_PIXELS_A_SIDE = 4096
_MOST_COLUMNS, _MOST_ROWS = 10, 7
# The game's own import dialogue takes no smaller grid.
_FEWEST_IN_LINE = 2
# Shorter is a token, and longer is a board.
_SHORTEST_CARD, _LONGEST_CARD = 30 * MM, 130 * MM


class Tabletop:
    """Writes the images of a game's pieces, and the saved object that uses them."""

    def __init__(
        self, folder: ExportFolder, dpi: int, progress: Callable[[int, int], None]
    ) -> None:
        self._folder, self._dpi, self._progress = folder, dpi, progress
        self._keys = count(1)

    def write(self, game: Game, kinds: Mapping[str, list[Faces]], rulebook: Path | None) -> None:
        title = game.words.say(game.title).text
        titles = {kind: game.words.say(game.layouts[kind].name).text for kind in kinds}
        things = list(self.things(kinds, titles))
        if rulebook:
            things.append(saved_object.book(title, rulebook))
        data = saved_object.saved_object(title, things)
        self._folder.write(f"{game.name}-{game.language}.json", data)

    def things(
        self, kinds: Mapping[str, list[Faces]], titles: Mapping[str, str]
    ) -> Iterator[Thing]:
        for done, (kind, place) in enumerate(file_names(kinds).items(), 1):
            decks: dict[tuple[float, float, bool], list[Faces]] = {}
            others = []
            for faces in kinds[kind]:
                piece = faces.piece
                if _SHORTEST_CARD <= max(piece.width, piece.height) <= _LONGEST_CARD:
                    decks.setdefault((piece.width, piece.height, piece.round), []).append(faces)
                else:
                    others.append(piece)
            numbers = count(1)
            for cards in decks.values():
                atlases = list(self._atlases(cards, (f"{place}/atlas-{n}" for n in numbers)))
                yield saved_object.deck(titles[kind], atlases)
            names = file_names(piece.id for piece in others)
            for piece in others:
                yield from self._tiles(piece, f"{place}/{names[piece.id]}")
            self._progress(done, len(kinds))

    def _atlases(self, cards: Sequence[Faces], names: Iterator[str]) -> Iterator[Atlas]:
        cell = self._size(cards[0].piece, _MOST_PIXELS_A_SIDE // _FEWEST_IN_LINE)
        most_columns = min(_MOST_COLUMNS, _MOST_PIXELS_A_SIDE // cell[0])
        most = most_columns * min(_MOST_ROWS, _MOST_PIXELS_A_SIDE // cell[1])
        unique, back = not share_a_back(cards), None
        for start in range(0, len(cards), most):
            pieces, name = [faces.piece for faces in cards[start : start + most]], next(names)
            rows = max(_FEWEST_IN_LINE, math.ceil(len(pieces) / most_columns))
            grid = max(_FEWEST_IN_LINE, math.ceil(len(pieces) / rows)), rows
            fronts = self._save(f"{name}-fronts.png", _grid(pieces, "front", cell, grid))
            if unique:
                back = self._save(f"{name}-backs.png", _grid(pieces, "back", cell, grid))
            elif back is None:
                back = self._save(f"{name}-common.png", _grid(pieces[:1], "back", cell, (1, 1)))
            yield Atlas(next(self._keys), pieces, *grid, fronts, back, unique)

    def _tiles(self, piece: Piece, name: str) -> Iterator[Thing]:
        def save(side: Side) -> Path:
            image = _grid([piece], side, self._size(piece, _MOST_PIXELS_A_SIDE), (1, 1))
            if piece.height > piece.width:
                image = image.transpose(Image.Transpose.ROTATE_90)
            return self._save(f"{name}-{side}.png", image)

        front, back = save("front"), save("back") if piece.has_back else None
        for _ in range(piece.count):
            yield saved_object.tile(piece, front, back)

    def _size(self, piece: Piece, longest: int) -> tuple[int, int]:
        dpi = min(self._dpi, 72 * longest / max(piece.width, piece.height))
        return pixel_size(piece.width, piece.height, dpi)

    def _save(self, name: str, image: Image.Image) -> Path:
        return self._folder.write(name, png(image, self._dpi))


def _grid(
    pieces: Sequence[Piece], side: Side, cell: tuple[int, int], grid: tuple[int, int]
) -> Image.Image:
    """Returns one image of the pieces, row by row with no gaps. A missing back is blank."""
    (width, height), (columns, rows) = cell, grid
    frames = (
        piece.draw(side).frame
        if side == "front" or piece.has_back
        else Frame(piece.width, piece.height, ())
        for piece in pieces
    )
    atlas = Image.new("RGB", (columns * width, rows * height), "white")
    for slot, image in enumerate(render(Shot(frame, cell) for frame in frames)):
        atlas.paste(image, (slot % columns * width, slot // columns * height))
    return atlas
