"""What a user does on the editor's page, and waiting for the files to follow."""

import time
from contextlib import suppress

import yaml

from rankprint import RankprintError
from tests.editor.support import on_disk

_DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, bytes] of files)
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def go_to(page, tab):
    page.get_by_role("link", name=tab).click()


def tile(page, text):
    return page.locator(".tile").filter(has=page.get_by_alt_text(text, exact=True))


def open_card(page, text):
    """Returns the card's panel."""
    tile(page, text).get_by_role("button").click()
    return page.get_by_role("region", name="Card", exact=True)


def expect_wall(page, texts):
    def shown():
        return page.locator(".tile img").evaluate_all("images => images.map((image) => image.alt)")

    soon(page, shown, texts)


def expect_drawn(image):
    drawn = "(image) => image.src.startsWith('blob:') && image.naturalWidth > 50"
    soon(image.page, lambda: image.evaluate(drawn), True)


def drop(page, files):
    page.evaluate(_DROP, [[name, list(content)] for name, content in files.items()])


def choose_files(page, opener, files):
    with page.expect_file_chooser() as asked:
        opener.click()
    given = [{"name": name, "mimeType": "", "buffer": content} for name, content in files.items()]
    asked.value.set_files(given)


def downloaded(page, name, within=None):
    with page.expect_download() as started:
        (within or page).get_by_role("button", name=name).click()
    return started.value.path()


def drag(page, element, dx, dy):
    element.scroll_into_view_if_needed()
    box = element.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + dx, y + dy, steps=3)
    page.mouse.up()


def soon(page, read, wanted):
    """Waits until `read()` gives `wanted`."""
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        # A change to two files may be read between the one and the other.
        with suppress(RankprintError):
            if read() == wanted:
                return
        page.wait_for_timeout(50)
    assert read() == wanted, (read(), page.locator(".notice, .failure").all_inner_texts())


def texts(folder):
    return [card.text for card in on_disk(folder).values()]


def keys(path):
    """Returns what a YAML file says besides its format, or None if there is no such file."""
    if not path.exists():
        return None
    written = yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)
    return {key: value for key, value in written.items() if key != "format"}
