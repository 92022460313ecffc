"""Times a key until its face is redrawn, in a large game: python -m tests.editor.measure_latency

The engine is timed in CPU time, from the call to the encoded SVG. With --browser, the time runs
from the key until Chromium has decoded the new face: by the clock, which needs an idle machine,
and as the CPU time of the server and of the page's main thread together.
"""

import argparse
import random
import statistics
import tempfile
import time
from pathlib import Path

from tests.editor.support import Tab, photo, start_serving, write

TYPED = " and then some more words"
WORDS = "who would bake sing forget win lose carry paint the a their cake song key boat race"


def texts(count):
    chance = random.Random(1)
    return [
        f"{' '.join(chance.choices(WORDS.split(), k=6)).capitalize()} {n}?" for n in range(count)
    ]


def decks(count):
    lines = texts(count)
    yield "YAML, bare lines", "cards.yaml", "questions:\n" + "".join(f"  - {t}\n" for t in lines)
    blocks = (f"  - id: q{n}\n    text: {t}\n    tags: [a, b]\n" for n, t in enumerate(lines))
    yield "YAML, keys", "cards.yaml", "questions:\n" + "".join(blocks)
    rows = (f'q{n},"{text}",a\r\n' for n, text in enumerate(lines))
    yield "CSV with ids", "questions.csv", "id,text,tags\r\n" + "".join(rows)
    yield "text file", "questions.txt", "\n".join(lines)


def new_game(scratch, name, deck):
    game = write(Path(tempfile.mkdtemp(dir=scratch), "game.yaml"), "extends: rankster\n").parent
    write(game / "decks" / name, deck)
    return game


def report(what, seconds):
    first, *rest = (1000 * each for each in seconds)
    print(
        f"{what:18} first key {first:4.0f} ms, median {statistics.median(rest):3.0f} ms, ", end=""
    )
    print(f"slowest of the rest {max(rest):3.0f} ms")


def each_key(text, send):
    for length in range(2, len(TYPED) + 1):
        started = time.process_time()
        face = send(text + TYPED[:length])["face"]
        yield time.process_time() - started
        assert face["svg"] and not face["problems"], face["problems"]


def opened(game, count):
    """Returns a tab that shows the wall, and a card from the middle of the deck."""
    tab = Tab(game)
    card = tab.game()["cards"][count // 2]
    tab.face(card["piece"])
    return tab, card


def measure_engine(scratch, count):
    for what, name, deck in decks(count):
        tab, card = opened(new_game(scratch, name, deck), count)
        report(what, each_key(card["text"], lambda text: tab.edit(card["piece"], text=text)))  # noqa: B023
    tab.add_language(lang="de")
    entry = next(e for e in tab.translations(lang="de")["entries"] if e["piece"] == card["piece"])
    tab.face(card["piece"], lang="de")
    translating = each_key("Wer", lambda t: tab.translate(lang="de", key=entry["key"], forms=[t]))
    report("a translation", translating)
    built_in = next(
        each for each in tab.cards().values() if not each["own"] and each["kind"] == "questions"
    )
    report("a built-in card", each_key("Who", lambda text: tab.edit(built_in["piece"], text=text)))
    picture = tab.add_picture(photo(size=(4000, 3000)), name="a.jpg")["picture"]
    tab.edit(card["piece"], picture=picture)
    tab, card = opened(tab.editor, count)
    report("a 12 MP photo", each_key("Bo", lambda text: tab.edit(card["piece"], text=text)))


# Notes the time of each key, and resolves once the face that follows it has been decoded.
WATCH = """(face) => {
  addEventListener("keydown", (event) => {
    window.redrawn = new Promise((resolve) => {
      const shown = () => resolve((performance.now() - event.timeStamp) / 1000);
      face.addEventListener("load", () => face.decode().then(shown), {once: true});
    });
  }, true);
}"""


def measure_page(scratch, count):
    from playwright.sync_api import sync_playwright

    from rankprint.editor.operations import Editor
    from rankprint.editor.server import listen
    from tests.chromium import launch_options
    from tests.editor.page.steps import expect_drawn, open_card

    _, name, deck = next(decks(count))
    with listen(Editor(new_game(scratch, name, deck)), 0) as server, sync_playwright() as running:
        start_serving(server)
        page = running.chromium.launch(**launch_options()).new_page(bypass_csp=True)
        page.set_default_timeout(120_000)
        page.goto(server.address)
        face = open_card(page, texts(count)[0]).get_by_alt_text("Front")
        expect_drawn(face)
        face.evaluate(WATCH)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def cpu_time():
            metrics = devtools.send("Performance.getMetrics")["metrics"]
            on_page = next(each["value"] for each in metrics if each["name"] == "TaskDuration")
            return on_page + time.process_time()

        by_clock, of_cpu = [], []
        for key in TYPED.replace(" ", ""):
            page.wait_for_timeout(150)
            started = cpu_time()
            page.keyboard.press(key)
            by_clock.append(page.evaluate("window.redrawn"))
            of_cpu.append(cpu_time() - started)
        report("by the clock", by_clock)
        report("CPU time", of_cpu)
        server.shutdown()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--cards", type=int, default=5000)
    parser.add_argument("--browser", action="store_true")
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        (measure_page if chosen.browser else measure_engine)(folder, chosen.cards)
