"""Times a save until the new face is on screen: python -m tests.editor.measure_latency"""

import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from rankprint.load import bundled
from tests.chromium import launch_options
from tests.editor.support import edit

FIRST_CARDS = {"ranking": "themes", "rankster": "questions"}
SAVES = 15
LOADED = "text => [...document.images].some(i => i.alt === text && i.complete && i.naturalWidth)"


def seconds_for_each_save(page, deck, kind):
    text = page.locator(f"#kind-{kind} .front").first.get_attribute("alt")
    stem = text
    for number in range(SAVES):
        time.sleep(0.3 + number / 100)
        started, new = time.perf_counter(), f"{number} {stem}"
        edit(deck, text, new)
        page.wait_for_function(LOADED, arg=new)
        yield time.perf_counter() - started
        text = new


def measure(browser, folder, kind):
    command = [sys.executable, "-m", "rankprint", "preview", folder, "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            page = browser.new_page(bypass_csp=True)
            page.goto(re.search(r"http\S+", server.stdout.readline())[0])
            page.locator(f"#kind-{kind}").evaluate("section => section.scrollIntoView()")
            times = list(seconds_for_each_save(page, folder / "decks" / f"{kind}.yaml", kind))
            page.close()
        finally:
            server.terminate()
    print(f"{folder.name}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**launch_options())
        for name, first in FIRST_CARDS.items():
            measure(chromium, shutil.copytree(bundled.CONTENT / name, Path(scratch, name)), first)
