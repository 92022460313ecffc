"""Draws docs/images/editor.png: `python -m tests.tools.editor_picture`."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from rankprint.editor.operations import Editor
from rankprint.editor.server import listen
from tests.chromium import launch_options
from tests.editor.support import start_serving, write

PICTURE = Path(__file__).parents[2] / "docs" / "images" / "editor.png"
GAME = "title: Grandma's 80th\nextends: rankster\n"
CARDS = """\
characters:
  - {id: grandma, text: Grandma, picture: 👵, note: Has never lost a game of cards}
  - {text: Uncle Ben, picture: 🎣, note: It was this big}
  - {text: Aunt May, picture: 🎂, note: Brings a cake to every meeting}
  - {text: Little Noor, picture: 🦖, note: Knows every dinosaur by name}
  - {text: Biscuit, picture: 🐕, note: A very good dog}
"""
ALL_DRAWN = """() => document.fonts.size && document.querySelector(".thumbnail img")
  && [...document.querySelectorAll(".face")].every((face) => face.src.startsWith("blob:"))"""


def screenshot(address):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        size = {"viewport": {"width": 1440, "height": 860}, "device_scale_factor": 1.25}
        # Playwright waits by evaluating strings, which the page's policy forbids.
        page = browser.new_page(**size, bypass_csp=True)
        page.set_default_timeout(120_000)
        page.goto(address)
        page.locator(".tile button").first.click()
        page.wait_for_function(ALL_DRAWN)
        page.mouse.move(0, 0)
        return page.screenshot(animations="disabled")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        game = write(Path(scratch, "party", "game.yaml"), GAME).parent
        write(game / "decks" / "cards.yaml", CARDS)
        with listen(Editor(game), 0) as server:
            start_serving(server)
            shot = screenshot(server.address)
            server.shutdown()
    Image.open(io.BytesIO(shot)).convert("RGB").save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
