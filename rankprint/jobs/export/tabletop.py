"""The images that Tabletop Simulator needs: atlases for cards, and single ones for other pieces."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from rankprint.jobs.export import saved_object
from rankprint.jobs.export.drawn_faces import Faces, share_a_back
from rankprint.jobs.export.folder import ExportFolder
from rankprint.jobs.export.names import file_names
from rankprint.jobs.export.raster import Shot, atlas_png, pixel_size, pngs, shot_of
from rankprint.jobs.export.saved_object import Atlas, Thing
from rankprint.model.frames import MM, Face, Frame, Piece, Placed, Side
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
        texts = {(card.kind, card.id): card.text for card in game.cards}
        things = list(self.things(kinds, titles, texts))
        if rulebook:
            things.append(saved_object.book(title, rulebook))
        data = saved_object.saved_object(title, things)
        self._folder.write(f"{game.name}-{game.language}.json", data)

    def things(
        self,
        kinds: Mapping[str, list[Faces]],
        titles: Mapping[str, str],
        texts: Mapping[tuple[str, str], str],
    ) -> Iterator[Thing]:
        """Yields the objects. `titles` names each kind, and `texts` each piece by kind and id."""

        def nickname(piece: Piece) -> str:
            return " ".join(texts.get((piece.kind, piece.id), "").split()) or titles[piece.kind]

        for done, (kind, place) in enumerate(file_names(kinds).items(), 1):
            decks: dict[tuple[float, float, bool], list[Faces]] = {}
            others = []
            for faces in kinds[kind]:
                piece = faces.piece
                if _is_card(piece):
                    decks.setdefault((piece.width, piece.height, piece.round), []).append(faces)
                else:
                    others.append(piece)
            numbers = count(1)
            for cards in decks.values():
                atlases = list(self._atlases(cards, (f"{place}/atlas-{n}" for n in numbers)))
                yield saved_object.deck(titles[kind], atlases, nickname)
            names = file_names(piece.id for piece in others)
            for piece in others:
                yield from self._tiles(piece, f"{place}/{names[piece.id]}", nickname(piece))
            self._progress(done, len(kinds))

    def _atlases(self, cards: Sequence[Faces], names: Iterator[str]) -> Iterator[Atlas]:
        # The game's hexagons point left and right.
        lay = _on_its_side if saved_object.is_sideways(cards[0].piece) else lambda piece: piece
        cell = self._size(lay(cards[0].piece), _MOST_PIXELS_A_SIDE // _FEWEST_IN_LINE)
        most_columns = min(_MOST_COLUMNS, _MOST_PIXELS_A_SIDE // cell[0])
        most = most_columns * min(_MOST_ROWS, _MOST_PIXELS_A_SIDE // cell[1])
        unique, back = not share_a_back(cards), None
        for start in range(0, len(cards), most):
            pieces, name = [faces.piece for faces in cards[start : start + most]], next(names)
            rows = max(_FEWEST_IN_LINE, math.ceil(len(pieces) / most_columns))
            grid = max(_FEWEST_IN_LINE, math.ceil(len(pieces) / rows)), rows
            laid = list(map(lay, pieces))
            fronts = self._atlas(f"{name}-fronts.png", laid, "front", cell, grid)
            if unique:
                back = self._atlas(f"{name}-backs.png", laid, "back", cell, grid)
            elif back is None:
                back = self._atlas(f"{name}-common.png", laid[:1], "back", cell, (1, 1))
            yield Atlas(next(self._keys), pieces, *grid, fronts, back, unique)

    def _tiles(self, piece: Piece, name: str, nickname: str) -> Iterator[Thing]:
        is_token = saved_object.is_token(piece)
        laid = _on_its_side(piece) if piece.height > piece.width and not is_token else piece

        def save(side: Side) -> Path:
            shot = shot_of(laid, side, self._size(laid, _MOST_PIXELS_A_SIDE))
            (image,) = pngs([shot], self._dpi)
            return self._folder.write(f"{name}-{side}.png", image)

        front, back = save("front"), save("back") if piece.has_back else None
        for _ in range(piece.count):
            yield (saved_object.token if is_token else saved_object.tile)(
                piece, nickname, front, back
            )

    def _size(self, piece: Piece, longest: int) -> tuple[int, int]:
        dpi = min(self._dpi, 72 * longest / max(piece.width, piece.height))
        return pixel_size(piece.width, piece.height, dpi)

    def _atlas(
        self,
        name: str,
        pieces: Sequence[Piece],
        side: Side,
        cell: tuple[int, int],
        grid: tuple[int, int],
    ) -> Path:
        """Writes one side of the pieces as one image. A missing back is blank."""
        frames = (
            piece.draw(side).frame
            if side == "front" or piece.has_back
            else Frame(piece.width, piece.height, ())
            for piece in pieces
        )
        shots = (Shot(frame, cell) for frame in frames)
        return self._folder.write(name, atlas_png(shots, cell, grid, self._dpi))


def _is_card(piece: Piece) -> bool:
    longest = max(piece.width, piece.height)
    return _SHORTEST_CARD <= longest <= _LONGEST_CARD and not saved_object.is_token(piece)


def _on_its_side(piece: Piece) -> Piece:
    """Returns the piece turned onto its left side. The game cuts it, so it needs no outline."""

    def draw(side: Side) -> Face:
        turned = Placed(piece.draw(side).frame, 0, piece.width, turn=270)
        return Face(Frame(piece.height, piece.width, (turned,)))

    return replace(piece, width=piece.height, height=piece.width, draw=draw, cut=None)
