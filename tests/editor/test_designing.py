"""Design writes the smallest restyle, and a box lands where it was put."""

import pytest

import rankprint
from rankprint.load import bundled
from rankprint.model.box_style import SETTINGS
from tests.editor.support import Refused, Tab, everything_in, on_disk, text_of, write

SPELLS = """\
# My spells
size: poker
fields: {cost: value}
front:
  band: {shape: rectangle, top: 0, height: 20%, fill: gold}   # the top
  text:
    text: {field: text}
    inset: 6
    with: {note: {bottom: 30}}
  price:
    end: 4
    top: 4
    width: 10
    height: 10
    turn: 90
    boxes:
      disc: {shape: ellipse, width: 4, height: 4, fill: white}
"""
ON = {"kind": "spells", "side": "front"}


@pytest.fixture
def spells(tmp_path):
    """A game that inherits the layout above."""
    base, game = tmp_path / "game" / "base", tmp_path / "game"
    write(base / "game.yaml", "title: Base\n")
    write(base / "layouts" / "spells.yaml", SPELLS)
    write(base / "decks" / "a.yaml", "spells:\n  - Ember\n  - {text: Hush, note: Quiet}\n")
    return write(game / "game.yaml", "extends: base\n").parent


def boxes(design):
    found, waiting = {}, list(design["boxes"])
    for box in waiting:
        found["/".join(box["path"])] = box
        waiting += box["children"]
    return found


def restyle(game):
    return text_of(game / "layouts" / "spells.yaml").removeprefix("format: 1\n")


def test_the_panel_has_every_setting_and_key(tab):
    described = tab.settings()
    box = {row["name"]: row for row in described["box"]}
    assert {*SETTINGS, "when", "each", "inset"} <= box.keys()
    assert (box["size"]["bounds"], box["size"]["default"], box["size"]["boxes"]) == (
        [4, 500],
        "12",
        ["text"],
    )
    assert {"cut", "icons", "keywords", "fields"} <= {row["name"] for row in described["layout"]}


def test_a_value_that_is_inherited_leaves_the_file(spells):
    tab, before = Tab(spells), everything_in(spells)
    design = tab.set_layout(**ON, edits=[{"path": ["front", "band", "fill"], "value": "#123456"}])[
        "design"
    ]
    assert restyle(spells) == 'front:\n  band: {fill: "#123456"}\n'
    assert (boxes(design)["band"]["own"], "#123456" in design["face"]["svg"]) == (["fill"], True)
    tab.set_layout(**ON, edits=[{"path": ["front", "band", "fill"], "value": "gold"}])
    assert everything_in(spells) == before | {"layouts": None}


@pytest.mark.parametrize(
    ("box", "piece", "move", "written"),
    [
        ("band", "ember", {"height": 8.89}, "band: {height: 30%}"),
        ("text", "ember", {"x": 1}, "text: {start: 7, end: 5}"),
        ("text", "hush", {"height": -2}, "text: {with: {note: {bottom: 32}}}"),
        ("price", "ember", {"x": -5, "y": 0.25}, "price: {end: 9, top: 4.25}"),
        ("price/disc", "ember", {"y": 2}, "price: {boxes: {disc: {start: 5}}}"),
        ("price/disc", "ember", {"x": -1, "width": 2}, None),
    ],
)
def test_a_box_keeps_its_edges_and_units(spells, box, piece, move, written):
    tab, on = Tab(spells), {**ON, "piece": f"spells/{piece}"}
    old = boxes(tab.design(**on))[box]["rect"]
    rect = {name: length + move.get(name, 0) for name, length in old.items()}
    design = tab.place_box(**on, path=box.split("/"), rect=rect)["design"]
    assert boxes(design)[box]["rect"] == pytest.approx(rect, abs=0.02)
    assert restyle(spells) == f"front:\n  {written or 'price: {boxes: {disc: {width: 6}}}'}\n"
    tab.place_box(**on, path=box.split("/"), rect=old)
    assert not (spells / "layouts" / "spells.yaml").exists()


def test_a_box_moves_the_way_it_is_dragged_from_right_to_left(spells):
    write(spells / "game.yaml", "extends: base\nlanguage: he\n")
    tab = Tab(spells)
    rect = boxes(tab.design(**ON))["price"]["rect"] | {"x": 10}
    assert boxes(tab.place_box(**ON, path=["price"], rect=rect)["design"])["price"]["rect"] == rect
    assert restyle(spells) == "front:\n  price: {end: 10}\n"


@pytest.mark.parametrize(
    "kind", sorted({path.stem for path in bundled.LAYOUTS.glob("*.yaml")} - {"style", "rulebook"})
)
def test_changing_one_box_of_a_shipped_layout_keeps_the_others(empty, kind):
    tab = Tab(empty)
    before = list(boxes(tab.design(kind=kind, side="front")))
    edit = {"path": ["front", before[0], "opacity"], "value": "0.37"}
    assert list(boxes(tab.set_layout(kind=kind, side="front", edits=[edit])["design"])) == before
    tab.set_layout(kind=kind, side="front", edits=[edit | {"value": None}])
    assert not (empty / "layouts" / f"{kind}.yaml").exists()


def test_own_flashcards_inherit_nothing_when_they_are_changed(empty):
    layout = write(empty / "layouts" / "flashcards.yaml", "front:\n  text: {text: {field: text}}\n")
    edit = {"path": ["front", "text", "size"], "value": "24"}
    Tab(empty).set_layout(kind="flashcards", side="front", edits=[edit])
    assert text_of(layout) == "front:\n  text: {text: {field: text}, size: 24}\n"


def test_an_own_layout_is_changed_in_place(spells):
    base = spells / "base"
    tab = Tab(base)
    tab.set_layout(**ON, edits=[{"path": ["front", "band", "fill"], "value": "teal"}])
    tab.set_layout(**ON, edits=[{"path": ["front", "text", "size"], "value": 9.5}])
    expected = SPELLS.replace("gold", "teal").replace("30}}\n", "30}}\n    size: 9.5\n")
    assert restyle(base) == expected
    tab.remove_box(**ON, path=["price"])
    assert restyle(base) == expected.partition("  price:")[0]


def test_adding_binding_and_removing_boxes(spells):
    tab = Tab(spells)
    added = tab.add_box(**ON, name="Band", values={"text": {"field": "cost"}, "height": 9})
    tab.set_layout(**ON, edits=[{"path": ["front", "band-2", "when", "field"], "value": "cost"}])
    design = tab.remove_box(**ON, path=["price", "disc"])["design"]
    assert (added["path"], design["removed"]) == (["band-2"], [["price", "disc"]])
    assert boxes(design)["band-2"]["rect"] is None
    assert restyle(spells) == (
        "front:\n  band-2: {text: {field: cost}, height: 9, when: {field: cost}}\n"
        "  price: {boxes: {disc: none}}\n"
    )
    assert (
        tab.set_layout(**ON, edits=[{"path": ["front", "price", "boxes", "disc"], "value": None}])[
            "design"
        ]["removed"]
        == []
    )
    assert rankprint.check(spells).ok


def test_boxes_are_drawn_in_the_order_that_they_are_put_in(spells):
    tab, order = Tab(spells), ["band", "text", "price"]
    tab.reorder_box(**ON, path=["price"], behind="band")
    assert restyle(spells) == "front:\n  price: {behind: band}\n"
    order = ["price", "band", "text"]
    for name, behind in [("band", None), ("text", "price"), ("price", None), ("band", "text")]:
        design = tab.reorder_box(**ON, path=[name], behind=behind)["design"]
        order.remove(name)
        order.insert(order.index(behind) if behind else len(order), name)
        assert [box["path"][0] for box in design["boxes"]] == order
    assert not (spells / "layouts" / "spells.yaml").exists()
    tab.reorder_box(**ON, path=["price"], behind="band")
    design = tab.remove_box(**ON, path=["band"])["design"]
    assert ([box["path"][0] for box in design["boxes"]], design["problems"]) == (
        ["price", "text"],
        [],
    )


def test_rich_fields_icons_keywords_cut_and_repeats(spells):
    tab = Tab(spells)
    keys = {"cut": "hexagon", "keywords": ["Flying"], "icons": {"coin": "🪙"}}
    edits = [{"path": [key], "value": value} for key, value in keys.items()]
    tab.set_layout(**ON, edits=[*edits, {"path": ["fields", "rules"], "value": "rich"}])
    tab.add_box(**ON, name="rules", values={"text": {"field": "rules"}, "top": 60, "inset": 16})
    pips = {"each": {"field": "cost"}, "height": 9, "boxes": {"pip": {"shape": "ellipse"}}}
    tab.add_box(**ON, name="pips", values=pips)
    face = tab.edit("spells/ember", rules="Flying {coin}", cost="2")["face"]
    assert [p for p in face["problems"] if p["severity"] == "error"] == []
    assert {"name": "rules", "type": "rich", "required": False, "shown": True} in tab.game()[
        "kinds"
    ][0]["fields"]


def test_a_new_kind_takes_cards_at_once(game, tab):
    assert tab.add_kind(name="Wild cards", size="40x60mm")["kind"] == "wild-cards"
    assert tab.add_kind(name="Tiles", like="questions")["kind"] == "tiles-2"
    design = tab.design(kind="wild-cards", side="front")
    assert (design["face"]["width"], design["problems"]) == (40, [])
    assert tab.design(kind="wild-cards", side="back")["boxes"] == []
    tab.add_box(kind="wild-cards", side="back", name="star", values={"shape": "star"})
    tab.add_cards(kind="wild-cards", cards=[{"text": "Skip"}])
    assert "wild-cards/skip" in on_disk(game)
    with pytest.raises(Refused, match="not-found"):
        tab.set_layout(kind="../game", side="front", edits=[{"path": ["a"], "value": "b"}])


def test_the_games_font_reaches_cards_that_name_their_own(game, tab):
    before, faces = everything_in(game), [tab.face(p)["digest"] for p in tab.cards()]
    edits = [
        {"path": ["font"], "value": "Noto Sans"},
        {"path": ["colours", "ink"], "value": "navy"},
    ]
    tab.set_style(edits=edits[:1])
    assert not set(faces) & {tab.face(piece)["digest"] for piece in tab.cards()}
    tab.set_style(edits=edits[1:])
    style = tab.style()
    assert (style["font"], style["colours"]["ink"], style["own"]) == (
        "Noto Sans",
        "#000080",
        ["ink", "font"],
    )
    tab.set_style(edits=[edit | {"value": None} for edit in edits])
    assert everything_in(game) == before | {"layouts": None}


def test_a_font_is_checked_before_it_is_kept(game, tab):
    with pytest.raises(Refused, match="invalid"):
        tab.add_font(b"no font", name="a.ttf")
    tab.ui_font()
    assert "Nunito" in " ".join(tab.add_font(tab.bytes, name="../Mine.TTF")["fonts"])
    assert [path.name for path in (game / "fonts").iterdir()] == ["Mine.ttf"]
