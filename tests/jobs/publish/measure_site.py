"""Times the editor of a published site beside the command line, in Chromium.

Run it on an idle machine: `python -m tests.jobs.publish.measure_site`. A worker has one thread and
no clock for processor time, so its wall time stands for that.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from rankprint.load import bundled
from tests.chromium import launch_options
from tests.jobs.publish.in_browser import Engine
from tests.jobs.publish.support import PARTY, hosted, publish, write

RUNS, KEYS, CARDS = 3, 15, 5000
TIMED_PRINT = """async (game) => {
  const host = await import(new URL("host.js", location.href).href);
  const start = performance.now();
  const {bytes} = await host.call("print", {game, options: {paper: "a4"}});
  return bytes.length && (performance.now() - start) / 1000;
}"""
TIME_NEXT_KEY = """(panel) => {
  window.drawn = new Promise((resolve) => {
    let start;
    addEventListener("keydown", (key) => { start = key.timeStamp; }, {once: true, capture: true});
    const done = () => requestAnimationFrame(() => resolve(performance.now() - start));
    panel.addEventListener("load", done, {once: true, capture: true});
  });
}"""


def command_line_seconds(game, folder):
    before = os.times()
    command = [sys.executable, "-m", "rankprint", "build", game, "--paper", "a4", "-o", folder]
    subprocess.run(command, check=True, capture_output=True)
    return sum(os.times()[2:4]) - sum(before[2:4])


def measure_builds(engine, folder):
    for base in bundled.GAMES:
        game = engine.add_game(base, {"game.yaml": f"extends: {base}"})
        pairs = [
            (engine.page.evaluate(TIMED_PRINT, game), command_line_seconds(base, folder))
            for _ in range(RUNS + 1)
        ]
        ours, theirs = map(median, zip(*pairs[1:], strict=True))
        print(f"{base}: a warm build takes {ours:.2f} s, {ours / theirs:.2f} of the command line's")


def measure_keys(engine, url):
    deck = "questions:\n" + "".join(f"  - Who would take bus {n} home?\n" for n in range(CARDS))
    game = engine.add_game("long", {"game.yaml": "", "decks/cards.yaml": deck})
    page = engine.page
    page.set_default_timeout(180_000)
    page.goto(f"{url}edit/?game={game}&view=cards")
    page.locator(".tile").first.get_by_role("button").click()
    panel = page.get_by_role("region", name="Card", exact=True)
    panel.get_by_role("textbox").first.click()
    page.wait_for_timeout(3000)
    times = []
    for _ in range(KEYS):
        panel.evaluate(TIME_NEXT_KEY)
        page.keyboard.press("a")
        times.append(page.evaluate("drawn"))
        page.wait_for_timeout(150)
    print(f"key to face at {CARDS:,} cards: {median(times):.0f} ms, at worst {max(times):.0f} ms")


def main():
    with TemporaryDirectory() as name, hosted(name) as host, sync_playwright() as playwright:
        root, url = Path(name), f"{host.origin}/site/"
        publish(write(root / "party", PARTY), "--url", url, "-o", root / "site", "--editor")
        browser = playwright.chromium.launch(**launch_options())
        start, engine = time.monotonic(), Engine(browser.new_context(), url)
        engine.call("hello")
        print(f"the engine starts in {time.monotonic() - start:.1f} s, from loopback")
        measure_builds(engine, root / "output")
        measure_keys(engine, url)


if __name__ == "__main__":
    main()
