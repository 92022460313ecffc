"""Tabletop Simulator's saved-object format. Its unit of length is about an inch."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from rankprint.model.frames import Piece

_POINTS_A_UNIT = 72
# At scale 1, a card is this tall whatever its width, and so is a tile that is not upright.
_CARD_HEIGHT, _TILE_HEIGHT = 3.06, 2.0
_ROUNDED_CARD, _ROUND_CARD, _BOX_TILE, _ROUND_TILE = 0, 4, 0, 2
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


def deck(name: str, atlases: Sequence[Atlas]) -> Thing:
    """Returns a deck, face down if its cards have backs, or a lone card if there is only one."""
    first = atlases[0].pieces[0]
    scale = first.height / _POINTS_A_UNIT / _CARD_HEIGHT
    sheets = {str(atlas.key): _sheet(atlas) for atlas in atlases}
    cards = [
        _object("Card", piece.id, scale)
        | {"Hands": True, "HideWhenFaceDown": True, "SidewaysCard": False}
        | {"CardID": 100 * atlas.key + slot, "CustomDeck": {str(atlas.key): sheets[str(atlas.key)]}}
        for atlas in atlases
        for slot, piece in enumerate(atlas.pieces)
        for _ in range(piece.count)
    ]
    if len(cards) == 1:
        return _thing(cards[0], first)
    state = _object("DeckCustom", name, scale, face_down=first.has_back) | {
        "HideWhenFaceDown": True,
        "SidewaysCard": False,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }
    return _thing(state, first)


def tile(piece: Piece, front: Path, back: Path | None) -> Thing:
    """Returns a tile. An upright piece's images must lie on their left side; it is turned back."""
    scale = min(piece.width, piece.height) / _POINTS_A_UNIT / _TILE_HEIGHT
    turn = 90 if piece.height > piece.width else 0
    shape = _ROUND_TILE if piece.round else _BOX_TILE
    image = {
        "ImageURL": _address(front),
        "ImageSecondaryURL": _address(back or front),
        "ImageScalar": 1.0,
        "WidthScale": 0.0,
        "CustomTile": {"Type": shape, "Thickness": 0.1, "Stackable": False, "Stretch": True},
    }
    return _thing(_object("Custom_Tile", piece.id, scale, turn) | {"CustomImage": image}, piece)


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
        "Type": _ROUND_CARD if atlas.pieces[0].round else _ROUNDED_CARD,
    }


def _object(
    kind: str, name: str, scale: float, turn: int = 0, *, face_down: bool = False
) -> dict[str, Any]:
    position = {"posX": 0.0, "posY": _ABOVE_TABLE, "posZ": 0.0}
    rotation = {"rotX": 0, "rotY": _UPRIGHT + turn, "rotZ": 180 if face_down else 0}
    size = {"scaleX": round(scale, 5), "scaleY": 1.0, "scaleZ": round(scale, 5)}
    return {
        "Name": kind,
        "Nickname": name,
        "Transform": position | rotation | size,
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        "Locked": False,
        "Hands": False,
        **dict.fromkeys(("Grid", "Snap", "Autoraise", "Sticky", "Tooltip"), True),
    }


def _address(path: Path) -> str:
    return path.resolve().as_uri()
