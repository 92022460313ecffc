import json
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

import rankprint
from rankprint.diagnostics import Report
from rankprint.jobs.export.credits import Credits
from rankprint.jobs.export.drawn_faces import survey
from rankprint.jobs.export.folder import ExportFolder
from rankprint.jobs.export.saved_object import saved_object
from rankprint.jobs.export.tabletop import Tabletop
from rankprint.model.frames import MM, Face, Frame, Piece, Rect, Shape
from rankprint.model.outlines import rectangle
from rankprint.writers.staging import staged
from tests.jobs.export.support import file_named, image_at, run_export
from tests.pdf_tools import open_pdf

pytestmark = pytest.mark.slow


def path_of(address):
    assert address.startswith("file:///")
    return Path("/", address.removeprefix("file:///"))


def numbered(number, size_mm=(63.5, 88.9), count=1, back=None):
    """Its front is all one colour, whose red is its number. So is its back, with `back`."""
    width, height = (length * MM for length in size_mm)

    def draw(side):
        colour = f"#{number:02x}0000" if side == "front" else f"#{back:02x}00ff"
        return Face(Frame(width, height, (Shape(rectangle(Rect(0, 0, width, height)), colour),)))

    return Piece("things", str(number), width, height, count, back is not None, draw)


def objects_of(pieces, folder, dpi):
    texts = {(piece.kind, piece.id): piece.id for piece in pieces}
    with staged() as staging:
        table = Tabletop(ExportFolder(folder / "é #1", staging, Report()), dpi, lambda *_: None)
        things = list(
            table.things(survey(pieces, Credits(), set(), Report()), {"things": "Things"}, texts)
        )
    return json.loads(saved_object("Test", things))["ObjectStates"]


def face_of(card, side, images):
    """Cut from its atlas, as the game does."""
    key, slot = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(key)]
    if sheet[side] not in images:
        images[sheet[side]] = image_at(path_of(sheet[side]))
    image = images[sheet[side]]
    assert (image.mode, max(image.size) <= 4096) == ("RGB", True)
    if side == "BackURL" and not sheet["UniqueBack"]:
        return image
    columns, rows = sheet["NumWidth"], sheet["NumHeight"]
    assert 2 <= columns <= 10 and 2 <= rows <= 7 and slot < columns * rows and sheet["BackIsHidden"]
    assert image.width % columns == image.height % rows == 0
    width, height = image.width // columns, image.height // rows
    left, top = slot % columns * width, slot // columns * height
    return image.crop((left, top, left + width, top + height))


def size_mm(state, images):
    """A card's height is 3.06 inches times its scale, and a tile's 2."""
    transform = state["Transform"]
    assert transform["scaleX"] == transform["scaleZ"]
    if state["Name"] == "Custom_Tile":
        image, inches = image_at(path_of(state["CustomImage"]["ImageURL"])), 2
        assert image.width >= image.height
    else:
        image, inches = face_of(state.get("ContainedObjects", [state])[0], "FaceURL", images), 3.06
    height = inches * 25.4 * transform["scaleZ"]
    size = height * image.width / image.height, height
    return size[::-1] if transform["rotY"] % 180 else size


@pytest.mark.parametrize(
    ("cards", "dpi", "atlases"), [(2, 20, 1), (70, 20, 1), (71, 20, 2), (141, 20, 3), (5, 700, 2)]
)
@pytest.mark.parametrize("unique", [False, True])
def test_each_card_id_leads_to_its_own_faces(tmp_path, cards, dpi, atlases, unique):
    pieces = [numbered(n, count=1 + n % 2, back=n * unique) for n in range(cards)]
    (deck,), images = objects_of(pieces, tmp_path, dpi), {}
    assert len(deck["CustomDeck"]) == atlases
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    names = Counter(card["Nickname"] for card in deck["ContainedObjects"])
    assert names == {piece.id: piece.count for piece in pieces}
    for card in deck["ContainedObjects"]:
        number = int(card["Nickname"])
        assert card["CustomDeck"].items() <= deck["CustomDeck"].items()
        for side, colour in (("FaceURL", (number, 0, 0)), ("BackURL", (number * unique, 0, 255))):
            assert [rgb for _, rgb in face_of(card, side, images).getcolors()] == [colour]


def test_cards_tokens_and_boards_keep_their_sizes_and_do_not_touch(tmp_path):
    sizes = [(63.5, 88.9), (88.9, 63.5), (39, 39), (15, 15), (90, 260), (260, 90), (900, 700)]
    pieces = [numbered(number, size) for number, size in enumerate(sizes)]
    states, images, places = objects_of(pieces, tmp_path, 150), {}, []
    assert [state["Name"] for state in states] == ["Card"] * 3 + ["Custom_Tile"] * 4
    for state, size in zip(states, sizes, strict=True):
        assert size_mm(state, images) == pytest.approx(size, rel=0.005)
        places.append((state["Transform"]["posX"] * 25.4, state["Transform"]["posZ"] * 25.4, *size))
    for (x1, z1, w1, d1), (x2, z2, w2, d2) in combinations(places, 2):
        assert abs(x1 - x2) > (w1 + w2) / 2 or abs(z1 - z2) > (d1 + d2) / 2
    assert max(max(image_at(path).size) for path in tmp_path.rglob("*.png")) == 4096


@pytest.mark.parametrize("game", ["ranking", "rankster"])
def test_the_saved_object_holds_all_that_is_printed(tmp_path, game):
    result = run_export(game, "tts", tmp_path, "--dpi", 30)
    *states, rulebook = json.loads(file_named(result, f"{game}-en.json").read_bytes())[
        "ObjectStates"
    ]
    pieces = [piece for state in states for piece in state.get("ContainedObjects", [state])]
    (printed,) = rankprint.build(game, output=tmp_path, paper="a4", backs="none").files
    assert Counter(p["GMNotes"] for p in pieces) == Counter(face.id for face in printed.pieces)
    assert {"ranking": "Accordion", "rankster": "Cleopatra"}[game] in {
        p["Nickname"] for p in pieces
    }
    assert len({piece["GUID"] for piece in pieces}) == len(pieces)
    with open_pdf(path_of(rulebook["CustomPDF"]["PDFUrl"])) as pdf:
        assert len(pdf) >= 1
        assert game in pdf.text(1).lower()
    credits = file_named(result, "credits.txt").read_text(encoding="utf-8")
    assert {"ranking": "Stefan Dorra", "rankster": "La Mame Games"}[game] in credits
