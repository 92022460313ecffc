"""Changes layouts and the style, and describes the settings that they take."""

from collections.abc import Mapping, Sequence
from math import cos, radians, sin
from typing import Any, get_args

from rankprint.diagnostics import Report
from rankprint.editor.column_fields import read_column_again
from rankprint.editor.design_view import DesignView, as_map
from rankprint.editor.drafts import safe_stem
from rankprint.editor.edits.yaml_file import YamlFile, value_at
from rankprint.editor.edits.yaml_spans import Value
from rankprint.editor.key_edits import as_written, key_edits
from rankprint.editor.placing import Extent, Moves, is_centred, placing_keys, stacking_moves
from rankprint.editor.refusals import Refusal, not_found
from rankprint.editor.request import Json, Request
from rankprint.editor.restyle import NONE, Restyle
from rankprint.load.layouts.keys import BOX_HELP, LAYOUT_HELP
from rankprint.load.layouts.shelf import STYLE, LayoutShelf
from rankprint.load.layouts.themes import THEME_KEYS, read_theme
from rankprint.model.box_style import PLACING, SETTINGS, USED_BY, BoxStyle
from rankprint.model.flags import read_flag
from rankprint.model.frames import MM, Rect, SheetRule
from rankprint.model.layout import RULEBOOK, BoxKind
from rankprint.model.sizes import CARDS, parse_size

_BOX_KINDS = get_args(BoxKind)
_EDGES = ("start", "end", "top", "bottom")
_STACKING = ("behind", "above")
# How the panel takes the keys that are no settings. Any other is typed as text.
_KEY_TYPES = {
    **dict.fromkeys(("card", "round", "rich", "translate"), "flag"),
    **dict.fromkeys(("required", "keywords"), "list"),
    **dict.fromkeys(("fields", "colours", "shapes", "icons", "with", "without"), "map"),
    "font": "font",
    "sheet": "choice",
    "inset": "length",
}
_KEY_CHOICES = {"size": tuple(CARDS), "sheet": get_args(SheetRule)}
_THEME_DEFAULTS = {"colour": "ink", "font": None}
_KEY_USERS = {"each": ("boxes",), "rich": ("text",), "translate": ("text",)}
_TAKEN = (STYLE, RULEBOOK, "format", "language", "drop", NONE, "tuck-box")
_PLAIN_FRONT: Value = {
    "picture": {"picture": {"field": "picture"}, "inset": "6", "bottom": "50%"},
    "text": {
        "text": {"field": "text"},
        "inset": "5",
        "size": "16",
        "with": {"picture": {"top": "52%"}},
    },
}


def settings(request: Request) -> Json:
    box = []
    for name, setting in SETTINGS.items():
        users = [kind for kind in _BOX_KINDS if name in PLACING or name in USED_BY[kind]]
        default = _THEME_DEFAULTS.get(name, BoxStyle._field_defaults.get(name))
        limits = {key: getattr(setting, key) for key in ("choices", "bounds", "units", "whole")}
        usual = as_written(default) if isinstance(default, str | int | float) else None
        box.append(
            {**_row(name, setting.help, users), "type": setting.kind, "default": usual, **limits}
        )
    others = (name for name in BOX_HELP if name not in (*_BOX_KINDS, *_STACKING))
    box += [_row(name, BOX_HELP[name], _KEY_USERS.get(name, _BOX_KINDS)) for name in others]
    keys = (name for name in LAYOUT_HELP if name not in ("format", "front", "back"))
    return {"box": box, "layout": [_row(name, LAYOUT_HELP[name], ()) for name in keys]}


def _row(name: str, meaning: str, users: Sequence[str]) -> Json:
    kind, choices = _KEY_TYPES.get(name, "text"), _KEY_CHOICES.get(name, ())
    limits: Json = {"choices": choices, "bounds": None, "units": [], "whole": False}
    return {"name": name, "help": meaning, "type": kind, "default": None, "boxes": users, **limits}


def design(
    request: Request, kind: str, side: str, piece: str | None = None, have: str | None = None
) -> Json:
    return DesignView(request, kind, side, piece).json(have)


def _opened(request: Request, kind: str, side: str, piece: str | None) -> DesignView:
    request.sound_view.layout(kind)
    return DesignView(request, kind, side, piece)


def _saved(request: Request, view: DesignView, piece: str | None, have: str | None) -> Json:
    view.restyle.close()
    request.save()
    return {"design": design(request, view.layout.kind, view.side, piece, have)}


def set_layout(
    request: Request,
    kind: str,
    side: str,
    edits: list[dict[str, Any]],
    piece: str | None = None,
    have: str | None = None,
) -> Json:
    view = _opened(request, kind, side, piece)
    for path, value in key_edits(edits):
        view.restyle.set(path, value)
        if len(path) == 2 and path[0] == "fields" and value not in (None, NONE):
            read_column_again(request, path[1])
    return _saved(request, view, piece, have)


def place_box(
    request: Request,
    kind: str,
    side: str,
    path: list[str],
    rect: dict[str, int | float],
    piece: str | None = None,
    have: str | None = None,
) -> Json:
    view = _opened(request, kind, side, piece)
    if (frame := view.frames.get(tuple(path))) is None:
        raise not_found(f'box "{"/".join(path)}" on this card')
    x, y, width, height = (rect[name] * MM for name in ("x", "y", "width", "height"))
    width, height = max(width, 0), max(height, 0)
    # The box is placed within its group before that is turned.
    group = view.frames.get(tuple(path[:-1]))
    angle = radians(-group.turn) if group else 0.0
    across, down = x + width / 2 - frame.centre[0], y + height / 2 - frame.centre[1]
    x = frame.rect.x + (frame.rect.width - width) / 2 + across * cos(angle) - down * sin(angle)
    y = frame.rect.y + (frame.rect.height - height) / 2 + across * sin(angle) + down * cos(angle)
    mirrored = view.is_rtl and _mirrors(view, path[:-1])
    old, new = (
        _extents(r, frame.parent, mirrored) for r in (frame.rect, Rect(x, y, width, height))
    )
    written, homes = _placing(view, path)
    inherited = _with_edges(as_map(value_at(view.restyle.inherited, view.keys_to(path))))
    for axis, names in enumerate((("start", "width", "end"), ("top", "height", "bottom"))):
        for name, value in placing_keys(names, written, old[axis], new[axis]).items():
            is_usual = name == names[0] and is_centred(names, inherited) and new[axis].is_centred
            keys = [*view.keys_to(path), *homes.get(name, ())]
            _set_length(view.restyle, keys, name, None if is_usual else value)
    return _saved(request, view, piece, have)


def _mirrors(view: DesignView, group: Sequence[str]) -> bool:
    said = (view.values_of(group[:depth]).get("mirror") for depth in range(len(group), 0, -1))
    return read_flag(str(next(filter(None, said), "true"))) is not False


def _extents(box: Rect, parent: Rect, mirrored: bool) -> tuple[Extent, Extent]:
    across = [(box.x - parent.x) / MM, box.width / MM, (parent.right - box.right) / MM]
    down = (box.y - parent.y) / MM, box.height / MM, (parent.bottom - box.bottom) / MM
    return Extent(*(across[::-1] if mirrored else across)), Extent(*down)


def _placing(view: DesignView, path: list[str]) -> tuple[dict[str, Value], dict[str, list[str]]]:
    """Returns the keys that apply to the sample card, and the variant that each comes from."""
    written: dict[str, Value] = {}
    homes: dict[str, list[str]] = {}
    for home in ([], *view.active_variants(path)):
        values = _with_edges(as_map(value_at(view.values_of(path), home)))
        written |= values
        homes |= dict.fromkeys(values, home)
    return written, homes


def _with_edges(values: Mapping[str, Value]) -> dict[str, Value]:
    return {**(dict.fromkeys(_EDGES, values["inset"]) if "inset" in values else {}), **values}


def _set_length(restyle: Restyle, keys: list[str], name: str, value: Value | None) -> None:
    """Leaves out an edge that `inset` gives anyway."""
    inherited = as_map(value_at(restyle.inherited, keys))
    inset = as_map(value_at(restyle.values, keys)).get("inset")
    is_given = name in _EDGES and name not in inherited and value == inset
    restyle.set([*keys, name], None if is_given else value)


def add_box(
    request: Request,
    kind: str,
    side: str,
    name: str,
    values: dict[str, Any],
    parent: list[str] | None = None,
    piece: str | None = None,
    have: str | None = None,
) -> Json:
    view, parent = _opened(request, kind, side, piece), parent or []
    if parent and "boxes" not in view.values_of(parent):
        raise not_found(f'group "{"/".join(parent)}"')
    if sum(each in values for each in _BOX_KINDS) != 1:
        raise Refusal("invalid", "a box is one thing", "give it one of " + ", ".join(_BOX_KINDS))
    keys, restyle = view.group_keys(parent), view.restyle
    taken = {*as_map(value_at(restyle.values, keys)), *as_map(value_at(restyle.inherited, keys))}
    name = _free(safe_stem(name.lower(), "box"), {*(each.lower() for each in taken), "all"})
    if restyle.own(keys) == NONE:
        # The side was taken away, and starts anew without the inherited boxes.
        restyle.set(keys, {name: as_written(values)})
    else:
        restyle.set([*keys, name], as_written(values))
    return {"path": [*parent, name], **_saved(request, view, piece, have)}


def _free(stem: str, taken: set[str]) -> str:
    name, number = stem, 1
    while name in taken:
        number += 1
        name = f"{stem}-{number}"
    return name


def remove_box(
    request: Request,
    kind: str,
    side: str,
    path: list[str],
    piece: str | None = None,
    have: str | None = None,
) -> Json:
    view = _opened(request, kind, side, piece)
    order = _siblings(view, path)
    view.restyle.set(view.keys_to(path), NONE)
    _restack(view, path, [name for name in order if name != path[-1]])
    return _saved(request, view, piece, have)


def reorder_box(
    request: Request,
    kind: str,
    side: str,
    path: list[str],
    behind: str | None,
    piece: str | None = None,
    have: str | None = None,
) -> Json:
    view = _opened(request, kind, side, piece)
    order = [name for name in _siblings(view, path) if name != path[-1]]
    if behind is not None and behind not in order:
        raise not_found(f'box "{behind}" beside this one')
    order.insert(len(order) if behind is None else order.index(behind), path[-1])
    _restack(view, path, order)
    return _saved(request, view, piece, have)


def _siblings(view: DesignView, path: list[str]) -> list[str]:
    order = view.order_in(path[:-1])
    if not path or path[-1] not in order:
        raise not_found(f'box "{"/".join(path)}"')
    return order


def _restack(view: DesignView, path: list[str], wanted: list[str]) -> None:
    keys, restyle = view.group_keys(path[:-1]), view.restyle
    now, inherited = (_moves(value_at(v, keys)) for v in (restyle.values, restyle.inherited))
    written = [name for name in as_map(value_at(restyle.values, keys)) if name in wanted]
    moves = stacking_moves(written, wanted, path[-1], now, inherited)
    for name in (name for name in written if moves.get(name) != now.get(name)):
        chosen = dict([moves[name]]) if name in moves else {}
        for word in _STACKING:
            restyle.set([*keys, name, word], chosen.get(word, NONE))


def _moves(boxes: Value | None) -> Moves:
    said = ((name, as_map(box)) for name, box in as_map(boxes).items())
    return {name: (word, str(box[word])) for name, box in said for word in _STACKING if word in box}


def add_kind(request: Request, name: str, like: str | None = None, size: str | None = None) -> Json:
    view, stem = request.sound_view, safe_stem(name.lower(), "cards")
    is_plain = stem[0].isalpha() and stem.replace("-", "").isalnum()
    kind = _free(stem if is_plain else "cards", {*view.source.layouts, *_TAKEN})
    if size and not parse_size(size, CARDS):
        raise Refusal("invalid", f'"{size}" is not a size', "write one such as poker or 40x60mm")
    keys = {"format": "1", "extends": like and view.layout(like).kind, "name": name, "size": size}
    file = YamlFile(request.draft.text(f"layouts/{kind}.yaml"))
    for key, value in keys.items():
        if value and value.strip():
            file.set([key], as_written(value))
    if not like:
        file.set(["front"], _PLAIN_FRONT)
    request.save()
    return {"kind": kind}


def style(request: Request) -> Json:
    view, report = request.view, Report()
    keys = LayoutShelf(view.source.folders, report).keys_of(STYLE, ("format", *THEME_KEYS), report)
    theme, restyle = read_theme(keys, report), Restyle(view, request.draft, STYLE)
    own = [*as_map(restyle.own(["colours"])), *(["font"] if restyle.own(["font"]) else [])]
    fonts = request.edition.context.typesetter.families
    return {"font": theme.font, "fonts": fonts, "colours": dict(theme.colours), "own": own}


def set_style(request: Request, edits: list[dict[str, Any]]) -> None:
    view = request.sound_view
    restyle = Restyle(view, request.draft, STYLE)
    for path, value in key_edits(edits):
        if path[0] not in THEME_KEYS:
            message = f'the style has no key "{path[0]}"'
            raise Refusal("invalid", message, "use one of: " + ", ".join(THEME_KEYS))
        restyle.set(path, value)
        if path == ["font"]:
            _follow_font(request, value, restyle.values.get("font"))
    restyle.close()
    request.save()


def _follow_font(request: Request, font: Value | None, earlier: Value | None) -> None:
    """Gives the font to the inherited layouts that name one of their own, which would win."""
    view = request.view
    shipped = LayoutShelf(view.source.folders[:-1], Report())
    usual = Restyle(view, request.draft, STYLE).inherited.get("font")
    for kind in {card.kind for card in view.cards.values()} & set(shipped):
        restyle = Restyle(view, request.draft, kind)
        if restyle.inherited.get("font") != usual and restyle.own(["font"]) in (None, earlier):
            restyle.set(["font"], font)
        restyle.close()
