"""Walks through every screen of the page, in any language."""

from tests.helper.games import COOP, LONG_NAMES, PAD, RANKING, TEAMS, until
from tests.helper.support import fragment

FULL_TABLES = (
    {
        **RANKING,
        "players": LONG_NAMES[:5],
        "rounds": [
            {"slots": [6, 0, 4, 5, 2], "stones": [0, 4, 1, 0, 2]},
            {"slots": [6, 0, 6, 5, 1], "stones": [0, 4, 0, 0, 0]},
            {"slots": [3, 0, 1, 5, 6], "stones": [0, 4, 0, 0, 3]},
        ],
    },
    {**COOP, "players": LONG_NAMES[:6]},
    {
        **TEAMS,
        "teams": [
            {"name": LONG_NAMES[1], "players": LONG_NAMES[:6]},
            {"name": LONG_NAMES[0], "players": LONG_NAMES[6:]},
        ],
        "rounds": TEAMS["rounds"] * 2,
    },
    {
        **PAD,
        "title": LONG_NAMES[0],
        "scoring": {"columns": [{"name": name, "each": -99} for name in LONG_NAMES], "rounds": 2},
        "players": LONG_NAMES,
        "rounds": [{"counts": [[999 * seat] * 12 for seat in range(12)]}] * 2,
    },
)


def every_screen(page, address, ranking=RANKING, coop=COOP, teams=TEAMS, pad=PAD):
    """Yields the name of each screen while the page shows it."""

    def press(symbol):
        page.locator(f"button:has([data-icon={symbol}])").first.tap()

    def back():
        press("back")
        page.locator("header .logo").wait_for()

    def load(record):
        page.goto(address.partition("#")[0] + fragment(record))
        page.locator("[data-screen=play]").wait_for()

    def dismiss():
        page.locator(".notice .icon-button").tap()

    page.goto(address)
    page.locator(".colour").nth(1).tap()
    yield "ranking-setup"
    if "game=" in address:
        page.locator(".quiet.centred").tap()  # A scan offers its own game alone.
    page.locator(".game").nth(1).tap()
    yield "coop-setup"
    page.locator(".game").nth(2).tap()
    names = [name for team in teams["teams"] for name in team["players"]]
    for added in range(len(names) - 4):
        page.locator(".team .quiet").nth(added % 2).tap()
    for seat, name in enumerate(names):
        page.locator(".seats .name").nth(seat).fill(name)
    yield "teams-setup"

    load(until(ranking, 2))
    page.locator("[name=slot-0][value='4']").tap()
    page.locator("[name=slot-1][value='6']").tap()
    page.locator(".stones .cell").nth(1).tap()
    yield "ranking-play"
    press("book")
    yield "ranking-rules"
    back()
    press("edit")
    yield "ranking-edit"
    back()
    press("menu")
    press("people")
    if len(ranking["players"]) < 5:
        page.locator(".card > .quiet").tap()
    page.locator(".presence").nth(1).tap()
    yield "join-leave"
    back()
    yield "ranking-away"
    load(ranking)
    yield "link-opened"
    dismiss()
    yield "ranking-end"

    load(until(coop, 3))
    yield "coop-play"
    load(coop)
    dismiss()
    yield "coop-end"

    load(until(pad, 1))
    for key in ("1", "2", "ArrowDown", "7"):
        page.locator(f"[data-press='{key}']").tap()
    yield "pad-play"
    press("book")
    yield "pad-rules"
    back()
    press("edit")
    yield "pad-edit"
    load(pad)
    dismiss()
    yield "pad-end"
    press("plus")
    yield "pad-setup"

    load(until(teams, 3))
    page.locator("[name=match] .answer").last.tap()
    page.locator("[name=rival] .answer").last.tap()
    yield "teams-play"
    page.get_by_role("switch").tap()
    page.locator("[name=guess] .ranking").nth(2).tap()
    yield "teams-full"
    press("book")
    yield "teams-rules"
    load(teams)
    dismiss()
    yield "teams-end"
    press("share")
    yield "hand-over"
    back()
    press("menu")
    yield "menu"
    press("edit")
    yield "change-game"
    page.goto(address.partition("#")[0] + fragment({**ranking, "rounds": [{"slots": [9]}]}))
    page.locator("[data-notice=link-refused]").wait_for()
    yield "link-refused"
