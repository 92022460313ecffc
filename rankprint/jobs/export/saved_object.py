"""Tabletop Simulator's saved-object format. Its unit of length is about an inch."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from rankprint.model.frames import Piece

_POINTS_A_UNIT = 72
# At scale 1, a card is this tall whatever its width, and so is a tile that is not upright.
_CARD_HEIGHT, _TILE_HEIGHT = 3.06, 2.0
# At scale 1, a token's image covers as much as a square with this side.
_TOKEN_SIDE = 3.6
# The game's numbers for the shapes that it knows.
_CARD_TYPES = {"rectangle": 0, "hexagon": 3, "round": 4}
_TILE_TYPES = {"rectangle": 0, "hexagon": 1, "round": 2}
_RULEBOOK_ROOM = 4.0, 5.0
_ROW_WIDTH, _GAP, _ABOVE_TABLE = 34.0, 0.4, 1.5
# Turned so, an image is upright for the first seat.
_UPRIGHT = 180


class Thing(NamedTuple):
    """An object, and the room that it takes on the table."""

    state: dict[str, Any]
    width: float
    depth: float


class Atlas(NamedTuple):
    key: int
    """Keys count from 1, and are distinct within a saved object."""
    pieces: Sequence[Piece]
    columns: int
    rows: int
    fronts: Path
    backs: Path
    unique_backs: bool
    """If true, `backs` is an atlas like `fronts`, and not one image."""


def is_token(piece: Piece) -> bool:
    """Says whether the game must cut the piece from its image, for lack of such a card or tile."""
    return piece.shape not in _TILE_TYPES


def is_sideways(card: Piece) -> bool:
    """Says whether a card's images must lie on their left side. The card is turned back."""
    return card.shape == "hexagon" and card.height >= card.width


def deck(name: str, atlases: Sequence[Atlas], nickname: Callable[[Piece], str]) -> Thing:
    """Returns a deck, face down if its cards have backs, or a lone card if there is only one."""
    first = atlases[0].pieces[0]
    height, turn = (first.width, 90) if is_sideways(first) else (first.height, 0)
    scale = height / _POINTS_A_UNIT / _CARD_HEIGHT
    sheets = {str(atlas.key): _sheet(atlas) for atlas in atlases}
    cards = [
        _object("Card", nickname(piece), scale, turn)
        | {"GMNotes": piece.id}
        | {"Hands": True, "HideWhenFaceDown": True, "SidewaysCard": False}
        | {"CardID": 100 * atlas.key + slot, "CustomDeck": {str(atlas.key): sheets[str(atlas.key)]}}
        for atlas in atlases
        for slot, piece in enumerate(atlas.pieces)
        for _ in range(piece.count)
    ]
    if len(cards) == 1:
        return _thing(cards[0], first)
    state = _object("DeckCustom", name, scale, turn, face_down=first.has_back) | {
        "HideWhenFaceDown": True,
        "SidewaysCard": False,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }
    return _thing(state, first)


def tile(piece: Piece, nickname: str, front: Path, back: Path | None) -> Thing:
    """Returns a tile. An upright piece's images must lie on their left side; it is turned back."""
    scale = min(piece.width, piece.height) / _POINTS_A_UNIT / _TILE_HEIGHT
    turn = 90 if piece.height > piece.width else 0
    shape = _TILE_TYPES[piece.shape]
    image = {
        "ImageURL": _address(front),
        "ImageSecondaryURL": _address(back or front),
        "ImageScalar": 1.0,
        "WidthScale": 0.0,
        "CustomTile": {"Type": shape, "Thickness": 0.1, "Stackable": False, "Stretch": True},
    }
    state = _object("Custom_Tile", nickname, scale, turn)
    return _thing(state | {"CustomImage": image, "GMNotes": piece.id}, piece)


def token(piece: Piece, nickname: str, front: Path, back: Path | None) -> Thing:
    """Returns a token with the shape of its image. It has one side, so a back is a second state."""

    def showing(face: Path) -> dict[str, Any]:
        cut = {"Thickness": 0.1, "MergeDistancePixels": 5.0, "StandUp": False, "Stackable": False}
        image = {"ImageURL": _address(face), "ImageScalar": 1.0, "CustomToken": cut}
        scale = (piece.width * piece.height) ** 0.5 / _POINTS_A_UNIT / _TOKEN_SIDE
        state = _object("Custom_Token", nickname, scale)
        return state | {"CustomImage": image, "GMNotes": piece.id}

    return _thing(showing(front) | ({"States": {"2": showing(back)}} if back else {}), piece)


def book(name: str, pdf: Path) -> Thing:
    pages = {"PDFUrl": _address(pdf), "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    return Thing(_object("Custom_PDF", name, 1.0) | {"CustomPDF": pages}, *_RULEBOOK_ROOM)


def saved_object(title: str, things: Sequence[Thing]) -> bytes:
    _lay_out(things)
    states = [thing.state for thing in things]
    inside = [card for state in states for card in state.get("ContainedObjects", ())]
    for number, state in enumerate(states + inside, 1):
        state["GUID"] = f"{number:06x}"
    blank = ("GameMode", "Date", "Table", "Sky", "Note", "Rules", "LuaScript", "XmlUI")
    saved = {"SaveName": title, **dict.fromkeys(blank, ""), "ObjectStates": states}
    return json.dumps(saved, indent=1).encode("ascii")


def _lay_out(things: Sequence[Thing]) -> None:
    """Places the things in rows round the middle of the table, the largest furthest away."""
    rows: list[list[Thing]] = []
    room = 0.0
    for thing in sorted(things, key=lambda thing: -thing.depth):
        if not rows or thing.width > room:
            rows.append([])
            room = _ROW_WIDTH
        rows[-1].append(thing)
        room -= thing.width + _GAP
    far = sum(row[0].depth + _GAP for row in rows) / 2
    for row in rows:
        left = -sum(thing.width + _GAP for thing in row) / 2
        for state, width, depth in row:
            state["Transform"].update(
                posX=round(left + width / 2, 3), posZ=round(far - depth / 2, 3)
            )
            left += width + _GAP
        far -= row[0].depth + _GAP


def _thing(state: dict[str, Any], piece: Piece) -> Thing:
    return Thing(state, piece.width / _POINTS_A_UNIT, piece.height / _POINTS_A_UNIT)


def _sheet(atlas: Atlas) -> Mapping[str, object]:
    return {
        "FaceURL": _address(atlas.fronts),
        "BackURL": _address(atlas.backs),
        "NumWidth": atlas.columns,
        "NumHeight": atlas.rows,
        "BackIsHidden": True,
        "UniqueBack": atlas.unique_backs,
        "Type": _CARD_TYPES[atlas.pieces[0].shape],
    }


def _object(
    kind: str, name: str, scale: float, turn: int = 0, *, face_down: bool = False
) -> dict[str, Any]:
    position = {"posX": 0.0, "posY": _ABOVE_TABLE, "posZ": 0.0}
    rotation = {"rotX": 0, "rotY": _UPRIGHT + turn, "rotZ": 180 if face_down else 0}
    size = {"scaleX": round(scale, 5), "scaleY": 1.0, "scaleZ": round(scale, 5)}
    return {
        "Name": kind,
        # The game reads square brackets as markup.
        "Nickname": name.translate({ord("["): "［", ord("]"): "］"}),
        "Transform": position | rotation | size,
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        "Locked": False,
        "Hands": False,
        **dict.fromkeys(("Grid", "Snap", "Autoraise", "Sticky", "Tooltip"), True),
    }


def _address(path: Path) -> str:
    """Returns the address as the game writes it itself: it would not read `%20` as a space."""
    return "file:///" + str(path.resolve()).removeprefix("/")
