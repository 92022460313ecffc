"""A visitor's whole way through a published site, by its screens."""

import base64
import io
import json
import shutil
import sys
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

import rankprint
from tests.browsers import BROWSERS
from tests.editor.page.steps import downloaded, drop, expect_drawn, go_to, press, tile
from tests.jobs.publish.in_browser import CALL, GRADIENT, unzipped, zip_of
from tests.jobs.publish.support import hosted
from tests.namespaces import isolated
from tests.pdf_tools import open_pdf
from tests.pictures.support import BLUE, RED, near

PATIENCE_MS = 180_000
TOTALS = "[...document.querySelectorAll('output.total')].map((total) => +total.dataset.value)"
A_ROUND = [f"[name=slot-{seat}][value='{slot}']" for seat, slot in enumerate((4, 6, 3))]


def phone_photo():
    """Red above blue, once it is turned as its tag says."""
    image, exif, data = Image.new("RGB", (900, 900), BLUE), Image.Exif(), io.BytesIO()
    image.paste(RED, (0, 0, 450, 900))
    exif[0x0112] = 6
    image.save(data, "JPEG", exif=exif)
    return data.getvalue()


def assert_upright(pdf, face):
    image = pdf.render(face.page, 100, face.box_mm).rotate(face.turned, expand=True)
    column = [image.getpixel((image.width // 2, y)) for y in range(image.height)]
    seen = [colour for pixel in column for colour in (RED, BLUE) if near(pixel, colour, 12)]
    assert (seen[0], seen[-1]) == (RED, BLUE)


def test_a_game_is_made_printed_and_scored_and_survives_a_new_version(
    browser, editor_site, tmp_path
):
    root, port, url = editor_site
    with browser.new_context(locale="en-GB") as context:
        context.set_default_timeout(PATIENCE_MS)
        page, asked = context.new_page(), []
        context.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", lambda error: asked.append(str(error)))
        with hosted(root, port):
            page.goto(url)
            page.click("a[href='edit/']")
            page.get_by_text("never leave").first.wait_for()
            page.get_by_role("button", name="Ranking A bluffing").click()
            page.get_by_label("Title").fill("Our tower")
            press(page, "Create")
            page.locator(".tile img").first.wait_for()
            drop(page, {"Grandma.jpg": phone_photo()})
            press(page, "Add 1 card")
            tile(page, "Grandma").wait_for()
            expect(page.locator(".saving")).to_have_attribute(
                "data-state", "saved", timeout=PATIENCE_MS
            )
            go_to(page, "Print")
            printed = shutil.copy(downloaded(page, "Download the PDF"), tmp_path / "printed.pdf")
            folder = unzipped(downloaded(page, "Download as a zip").read_bytes(), tmp_path)
            (built,) = rankprint.build(folder, output=tmp_path, scorer_url=f"{url}score/").files
            with open_pdf(printed) as pdf:
                assert_upright(
                    pdf, next(face for face in built.pieces if face[:2] == ("tiles", "grandma"))
                )
                card = next(face for face in built.pieces if face.kind == "score-card")
                (code,) = zxingcpp.read_barcodes(pdf.render(card.page, 200, card.box_mm))
            assert code.text.startswith(f"{url}score/#")
            phone = context.new_page()
            phone.goto(code.text)
            for each in (page, phone):
                each.evaluate("navigator.serviceWorker.ready.then(() => true)")
        phone.goto("about:blank")
        phone.goto(code.text)
        assert "Our tower" in phone.inner_text("body")
        for control in (".bar .primary", *A_ROUND, ".bar .primary"):
            phone.wait_for_timeout(500)
            phone.click(control)
        assert phone.evaluate(TOTALS) == [4, 6, 3]
        page.goto(f"{url}edit/?game={folder.name}&view=cards")
        tile(page, "Grandma").wait_for()
        worker = root / "some" / "folder" / "edit" / "service-worker.js"
        worker.write_bytes(worker.read_bytes().replace(b'{"name": "', b'{"name": "new-'))
        with hosted(root, port):
            page.evaluate(
                "navigator.serviceWorker.ready.then((found) => found.update()).then(() => 1)"
            )
            with page.expect_event("load"):
                press(page, "Reload")
            tile(page, "Grandma").wait_for()
            expect_drawn(tile(page, "Grandma").locator("img").first)
            releases = [name for name in page.evaluate("caches.keys()") if "edit/ release" in name]
            assert ["release new-" in name for name in releases] == [True]
        assert [each for each in asked if not each.startswith((url, "blob:", "data:"))] == []


def test_a_file_that_is_dropped_while_the_engine_loads_is_taken(browser, editor_site):
    root, port, url = editor_site
    with hosted(root, port), browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{url}edit/")
        page.locator(".drop-zone button:disabled").wait_for()
        drop(page, {"Birds.csv": b"Front,Back\nAmsel,blackbird\n"})
        assert page.get_by_label("Title").input_value(timeout=PATIENCE_MS) == "Birds"


def a_short_pass(name, root, port, url, games, result):
    def call(operation, payload="", **args):
        data, output = window.evaluate(f"({CALL})({json.dumps([operation, args, payload])})")
        assert "error" not in data, data
        return data, output

    with hosted(root, port), BROWSERS[name]() as window:
        window.goto(f"{url}edit/")
        window.wait_for("!!document.querySelector('.drop-zone button:enabled')", PATIENCE_MS / 1000)
        game = call("import_game", games, name="ours.zip")[0]["game"]
        Path(result).write_text(call("print", game=game, options={"paper": "a4"})[1], "ascii")
        window.goto(f"{url}edit/?game={game}&view=cards")
        drawn = "[...document.querySelectorAll('.tile img')].filter((i) => i.naturalWidth > 50)"
        window.wait_for(f"{drawn}.length === 3", PATIENCE_MS / 1000)
        window.goto(f"{url}score/#game=ranking&lang=en")
        for control in (".bar .primary", *A_ROUND, ".bar .primary"):
            window.evaluate("new Promise((resolve) => setTimeout(resolve, 500))")
            window.click(control)
        return window.evaluate(TOTALS)


@pytest.mark.browser
@pytest.mark.skipif(sys.platform != "linux", reason="these are Linux's builds of the browsers")
@pytest.mark.parametrize("name", BROWSERS)
def test_the_editor_and_the_helper_work_in_other_browsers(name, editor_site, tmp_path):
    files = {
        "game.yaml": "title: Ours",
        "decks/q.yaml": "questions: [من الأول؟]",
        "decks/tiles/Grandma.jpg": phone_photo(),
        "decks/tiles/Fade.svg": GRADIENT,
    }
    root, port, url = editor_site
    games, result = base64.b64encode(zip_of(files)).decode(), tmp_path / "pdf.txt"
    assert isolated(a_short_pass, name, str(root), port, url, games, str(result), timeout=600) == [
        4,
        6,
        3,
    ]
    (built,) = rankprint.build(unzipped(zip_of(files), tmp_path / "ours"), output=tmp_path).files
    with open_pdf(base64.b64decode(result.read_bytes())) as pdf, open_pdf(built.path) as wanted:
        assert pdf.all_text() == wanted.all_text()
        for face in built.pieces:
            if face.kind == "tiles":
                assert_upright(pdf, face)
