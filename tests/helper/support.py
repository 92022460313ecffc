"""Drives the scoring helper as its users do: the real `serve` on loopback, and a phone's taps."""

import base64
import json
import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager

from playwright.sync_api import expect

from rankprint.helper.page_server import PageServer

PHONE = {
    "viewport": {"width": 375, "height": 667},
    "has_touch": True,
    "is_mobile": True,
    "locale": "en-GB",
    "reduced_motion": "reduce",
}
UNHURRIED = """{
    let clock = 0;
    addEventListener("click", () => (clock += self.tapGap ?? 1000), {capture: true});
    Object.defineProperty(MouseEvent.prototype, "timeStamp", {get: () => clock});
}"""
GAME_BUTTONS = {"ranking": "Ranking", "rankster-coop": "Cooperative", "rankster-teams": "Teams"}


def start_serve(*arguments, port=0, **environment):
    command = ["serve", *map(str, arguments), "--host", "127.0.0.1", "--port", str(port)]
    return subprocess.Popen(
        [sys.executable, "-m", "rankprint", *command],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **environment},
        encoding="utf-8",
    )


def listening_port(process):
    found = re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())
    assert found, process.communicate()[1]
    return int(found[1])


@contextmanager
def serving(*games, port=0):
    """Runs `rankprint serve`, and gives an address at which the page is not a secure context."""
    with start_serve(*games, port=port) as process:
        try:
            yield f"http://rankprint.local:{listening_port(process)}/"
        finally:
            process.kill()


@contextmanager
def running(server):
    with server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()


@contextmanager
def serving_page(html, port=0):
    with running(PageServer(html, "127.0.0.1", port)) as bound:
        yield f"http://rankprint.local:{bound}/"


@contextmanager
def phone(browser, *, unhurried=True, **options):
    """A phone with empty storage. A script error or a breach of the policy fails the test.

    A test taps faster than a finger, so the page is told that `unhurried` taps lie a second apart.
    """
    context = browser.new_context(**{**PHONE, **options})
    if unhurried:
        context.add_init_script(UNHURRIED)
    context.set_default_timeout(15_000)
    faults = []
    context.on("weberror", lambda event: faults.append(str(event.error)))
    context.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
    try:
        yield context.new_page()
    finally:
        context.close()
    assert not faults


def fragment(record):
    data = base64.urlsafe_b64encode(json.dumps(record, ensure_ascii=False).encode("utf-8"))
    return "#record=" + data.decode("ascii")


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def tap(within, *names):
    for name in names:
        button(within, name).tap()


def totals(page):
    values = "outputs => outputs.map(output => Number(output.dataset.value))"
    page.locator("output.total").first.wait_for()
    return page.locator("output.total").evaluate_all(values)


def expect_totals(page, wanted):
    outputs = page.locator("output.total")
    expect(outputs).to_have_count(len(wanted))
    for side, total in enumerate(wanted):
        expect(outputs.nth(side)).to_have_attribute("data-value", str(total))


def set_up(page, record):
    """Fills in the English set-up of a phone with empty storage, and starts the game."""
    if record["game"] in GAME_BUTTONS:
        page.locator(".games").get_by_role("button", name=GAME_BUTTONS[record["game"]]).tap()
    if "teams" in record:
        for index, team in enumerate(record["teams"]):
            card = page.get_by_role("region", name=f"Team {index + 1}")
            card.get_by_role("textbox").first.fill(team.get("name", ""))
            _seat(card, team["players"])
    else:
        _seat(page, record["players"])
    house_rules = record.get("house_rules", {})
    steps = house_rules.get("target", 15) - 15
    tap(page, *["More points" if steps > 0 else "Fewer points"] * abs(steps))
    if house_rules.get("no_negative_rounds"):
        page.get_by_role("switch").tap()
    tap(page, "Start the game")
    page.locator("[data-screen=play]").wait_for()


def _seat(within, names):
    fields = within.locator(".seats").get_by_role("textbox")
    tap(within, *["Add a player"] * (len(names) - fields.count()))
    for seat, name in enumerate(names):
        fields.nth(seat).fill(name)


def slot(page, seat, number):
    return page.get_by_role("radiogroup").nth(seat).get_by_role("radio", name=f"Slot {number}")


def answer(page, question, word):
    return button(page.locator(f"fieldset[name={question}]"), word)


def type_number(page, number):
    tap(page.locator(".keys"), *str(abs(number)), *["Plus or minus"] * (number < 0))


def double_tap(page, control):
    """Taps twice at one spot within 150 ms, whatever lies there by then."""
    control.scroll_into_view_if_needed()
    control.tap(trial=True)
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.touchscreen.tap(x, y)
    page.evaluate("self.tapGap = 150")
    page.touchscreen.tap(x + 3, y - 2)
    page.evaluate("self.tapGap = undefined")


def handed_link(page):
    tap(page, "Menu", "Hand over")
    link = page.get_by_role("textbox").input_value()
    go_back(page)
    return link


def go_back(page):
    tap(page, "Back")
    page.locator("header .logo").wait_for()


def _type_counts(page, counts):
    for column in zip(*filter(None, counts), strict=True):
        for count in column:
            type_number(page, count)
            tap(page, "Next")


def tap_round(page, played):
    """Enters one round, given as a record holds it."""
    if "counts" in played:
        _type_counts(page, played["counts"])
    elif "slots" in played:
        for seat, number in enumerate(played["slots"]):
            slot(page, seat, number).tap()
        for seat, count in enumerate(played.get("stones", [])):
            if count:
                column = page.locator(".stones").get_by_role("group").nth(seat)
                column.get_by_role("button", name=f"{count} stone").tap()
    else:
        page.get_by_role("switch").set_checked("decision" in played)
        for key in ("decision", "guess", "match", "rival", "rival_match"):
            if isinstance(value := played.get(key), list):
                answer(page, key, " ".join(map(str, value))).tap()
            elif value is not None:
                answer(page, key, "Right" if value in (True, "right") else "Wrong").tap()
    if "match" not in played:
        tap(page, "Score the round")


def tap_out(page, record):
    """Plays a whole record from the set-up screen on, and gives the totals that the page shows."""
    set_up(page, record)
    for played in record["rounds"]:
        tap_round(page, played)
    return totals(page)
