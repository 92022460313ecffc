"""The engine of a published editor, in Chromium: the same results, and no game lost."""

import gzip
import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

import rankprint
from rankprint.load import bundled
from tests.jobs.publish.in_browser import GRADIENT, Engine, unzipped
from tests.jobs.publish.support import hosted, write
from tests.pdf_tools import open_pdf
from tests.pictures.support import BLUE, GREEN, RED, differing, near

LANGUAGES = ["en", *sorted(path.stem for path in bundled.LOCALES.glob("*.po"))]
SMALL = {"game.yaml": "title: Small", "decks/q.yaml": "questions: [Who is first?]"}
ART = """
size: 50x50mm
front:
  ground: {shape: rectangle, fill: "#00ff00"}
  art: {picture: {field: picture}, fit: cover}
"""


@pytest.fixture(scope="module")
def host(editor_site):
    with hosted(*editor_site[:2]) as running:
        yield running


@pytest.fixture(scope="module")
def engine(browser, editor_site, host):
    with browser.new_context() as context:
        yield Engine(context, editor_site[2])


def built(game, folder, url, **options):
    result = rankprint.build(game, output=folder, paper="a4", scorer_url=f"{url}score/", **options)
    return result.files[0]


def red_above_blue(kind, mode="RGB", turned=False):
    image, data, exif = Image.new(mode, (900, 900), BLUE), io.BytesIO(), Image.Exif()
    image.paste(RED, (0, 0, 900, 450))
    if mode == "RGBA":
        image.paste((0, 0, 0, 0), (0, 0, 300, 900))
    if turned:
        image, exif[0x0112] = image.resize((900, 1200)).rotate(90, expand=True), 6
    image.save(data, kind, exif=exif)
    return data.getvalue()


def test_a_latin_edition_takes_at_most_12_mb(browser, editor_site, host):
    with browser.new_context() as context:
        host.asked.clear()
        engine = Engine(context, editor_site[2])
        engine.call("hello")
        for base in bundled.GAMES:
            game = engine.call("create_game", base=base, title=base, language="de")["game"]
            engine.call("print", game=game, options={})
        engine.call("emoji", query="cat")
    edit = editor_site[0] / "some" / "folder" / "edit"
    page = {path for path in edit.rglob("*.*") if path.suffix in (".js", ".css", ".html", ".json")}
    asked = {editor_site[0] / path.lstrip("/") for path in host.asked if "licences" not in path}
    files = {path for path in page if path.parent.name != "engine"} | asked
    sizes = [len(gzip.compress(path.read_bytes(), 6)) for path in files if path.is_file()]
    assert 9_000_000 < sum(sizes) <= 12_000_000


@pytest.mark.parametrize("base", bundled.GAMES)
def test_every_edition_has_the_bytes_of_the_command_line(engine, editor_site, tmp_path, base):
    game = engine.add_game(f"all-{base}", {"game.yaml": f"extends: {base}"})
    for language in LANGUAGES:
        pdf = engine.call("print", game=game, lang=language, options={"paper": "a4"})
        wanted = built(base, tmp_path, editor_site[2], lang=language).path.read_bytes()
        assert pdf == wanted, language


def test_the_example_rare_signs_and_a_press_file_are_the_same_too(engine, editor_site, tmp_path):
    game = engine.call("create_game", base="firefly-market", title="Market")["game"]
    folder = unzipped(engine.call("download_game", game=game), tmp_path / "market")
    pdf = engine.call("print", game=game, options={"paper": "a4"})
    assert pdf == built(folder, tmp_path, editor_site[2]).path.read_bytes()
    files = {"game.yaml": "", "decks/q.yaml": "questions: [{text: Is ♠ α\tor 🚗 ก? No}]"}
    pdf = engine.call("print", game=engine.add_game("signs", files), options={"paper": "a4"})
    assert (
        pdf == built(write(tmp_path / "signs", files), tmp_path, editor_site[2]).path.read_bytes()
    )
    for to in engine.call("hello")["exports"]:
        exported = engine.call("export", game=game, to=to, options={"only": ["fireflies"]})
        with zipfile.ZipFile(io.BytesIO(exported)) as archive:
            assert {".png", ".pdf"} & {Path(name).suffix for name in archive.namelist()}, to


@pytest.mark.parametrize("options", [{}, {"low_ink": True, "bleed": 3}])
def test_pictures_print_as_on_the_command_line(engine, editor_site, tmp_path, options):
    pictures = {
        "phone.jpg": red_above_blue("JPEG", turned=True),
        "clear.png": red_above_blue("PNG", "RGBA"),
        "web.webp": red_above_blue("WEBP"),
        "fade.svg": GRADIENT,
    }
    files = {f"decks/art/{name}": data for name, data in pictures.items()}
    game = engine.add_game("art", files | {"game.yaml": "", "layouts/art.yaml": ART})
    folder = unzipped(engine.call("download_game", game=game), tmp_path / "art")
    wanted = built(folder, tmp_path, editor_site[2], **options)
    pdf = engine.call("print", game=game, options={"paper": "a4", **options})
    with open_pdf(pdf) as ours, open_pdf(wanted.path) as theirs:
        assert differing(ours.render(1, 50), theirs.render(1, 50)) == 0
        assert len(wanted.pieces) == 4
        for face in () if options else wanted.pieces:
            image = ours.render(1, 50.8, face.box_mm)
            assert near(image.getpixel((70, 20)), RED), face.id
            assert near(image.getpixel((70, 80)), BLUE), face.id
            assert near(image.getpixel((10, 20)), GREEN if face.id == "clear" else RED), face.id


def test_a_change_to_a_card_with_a_new_photo_is_made_once(engine):
    game = engine.add_game("once", {"game.yaml": "", "layouts/art.yaml": ART})
    photo = red_above_blue("JPEG", "RGB")
    (card,) = engine.change("add_picture", game, photo, name="me.jpg", kind="art", text="Me")[
        "cards"
    ]
    face = engine.change("edit_card", game, piece=card["piece"], fields={"focus": "top"})["face"]
    assert "data:image/jpeg" in face["svg"]
    assert engine.texts(game) == ["Me"]


def test_a_photo_that_the_browser_cannot_read_is_named(engine):
    damaged = red_above_blue("PNG")[:60]
    game = engine.add_game("bad", {"game.yaml": "", "decks/tiles/torn.png": damaged})
    refusal = engine.attempt("print", game=game, options={})[0]["error"]
    assert "torn.png" in refusal["message"]


def test_tables_are_read(engine):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Question"])
    book.active.append(["Who has a workbook?"])
    book.save(data)
    legacy = "Question\n" + "Wer würde im Café öfter grüßen, süße Bären oder Möwen?\n"
    files = {"decks/a.xlsx": data.getvalue(), "decks/b.csv": legacy.encode("cp1252")}
    game = engine.add_game("tables", files | {"game.yaml": ""})
    assert engine.texts(game) == ["Who has a workbook?", legacy.splitlines()[1]]


def test_games_survive_a_crash_and_a_reload_and_reach_a_second_tab(browser, editor_site, host):
    with browser.new_context() as context:
        one = Engine(context, editor_site[2])
        game = one.add_game("kept", SMALL)
        gone = one.add_game("gone", SMALL)
        two = Engine(context, editor_site[2])
        two.change("add_cards", game, kind="questions", cards=[{"text": "Who is second?"}])
        two.call("delete_game", game=gone)
        two.page.close()
        assert one.texts(game) == ["Who is first?", "Who is second?"]
        with one.page.workers[0].expect_event("close"):
            one.page.workers[0].evaluate("setTimeout(() => { throw new Error('crash'); })")
        assert "engine-restarted" in one.notices()
        assert [each["game"] for each in one.call("games")["games"]] == [game]
        assert one.texts(game) == ["Who is first?", "Who is second?"]


def test_full_storage_is_said_and_the_change_is_stored_once_there_is_room(
    browser, editor_site, host
):
    with browser.new_context() as context:
        engine = Engine(context, editor_site[2])
        game = engine.add_game("full", SMALL)
        (worker,) = engine.page.workers
        worker.evaluate("""() => {
          const full = new DOMException("", "QuotaExceededError");
          self.put = IDBObjectStore.prototype.put;
          IDBObjectStore.prototype.put = () => { throw full; };
        }""")
        engine.change("add_cards", game, kind="questions", cards=[{"text": "Who is second?"}])
        assert "storage-full" in engine.notices()
        assert engine.call("download_game", game=game).startswith(b"PK")
        worker.evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
        engine.call("games")
        assert engine.page.evaluate("notices.some((n) => n.code === 'storage-full' && n.cleared)")
        engine.page.reload()
        assert engine.texts(game) == ["Who is first?", "Who is second?"]


def test_a_font_that_cannot_be_fetched_prints_nothing_wrong(engine, editor_site):
    edit = editor_site[0] / "some" / "folder" / "edit"
    later = json.loads((edit / "engine" / "index.json").read_bytes())["later"]
    font = edit / next(address for name, (address, _) in later.items() if "Tamil" in name)
    game = engine.add_game("tamil", {"game.yaml": "", "decks/q.yaml": "questions: [யார்?]"})
    hidden = font.rename(font.with_suffix(".hidden"))
    try:
        assert engine.attempt("print", game=game, options={}) == ({"error": "restarted"}, b"")
    finally:
        hidden.rename(font)
    assert "font-offline" in engine.notices()
    with open_pdf(engine.call("print", game=game, options={})) as pdf:
        assert "ய" in pdf.text(1)
