"""The page loses nothing."""

import json

import pytest
from playwright.sync_api import expect

from rankprint.scoring.addresses import scorer_address
from tests.helper.games import COOP, RANKING, TEAMS, until
from tests.helper.support import (
    answer,
    button,
    expect_totals,
    fragment,
    phone,
    set_up,
    slot,
    tap,
    tap_out,
    tap_round,
    totals,
)


@pytest.fixture
def midway(page, address):
    """One round is scored, and the next is half entered."""
    page.goto(address + fragment(until(RANKING, 1)))
    slot(page, 1, 5).tap()
    return page


def expect_midway(page):
    expect_totals(page, [2, 6, 2])
    expect(slot(page, 1, 5)).to_be_checked()


def stored(page):
    return page.evaluate("({...localStorage})")


def test_a_reload_keeps_the_half_entered_round(midway):
    midway.reload()
    expect_midway(midway)


def test_a_sleeping_phone_may_drop_the_tab(midway, address):
    midway.context.new_cdp_session(midway).send("Page.setWebLifecycleState", {"state": "frozen"})
    woken = midway.context.new_page()
    midway.close()
    woken.goto(address)
    expect_midway(woken)


def test_the_back_button_leads_to_the_game(midway):
    tap(midway, "Menu", "New game")
    midway.go_back()
    expect_midway(midway)
    midway.go_back()
    expect_midway(midway)
    midway.goto("about:blank")
    midway.go_back()
    expect_midway(midway)


def test_scanning_the_card_again_resumes_even_after_the_other_card(midway, address):
    midway.goto(scorer_address(address, "ranking", "en"))
    expect_midway(midway)
    midway.goto(scorer_address(address, "rankster", "en"))
    midway.reload()
    expect(midway.locator(".game[aria-pressed=true]")).to_contain_text("Rankster")
    expect(midway.locator(".summary")).to_contain_text("Round 2")
    tap(midway, "Start the game")
    midway.goto(scorer_address(address, "ranking", "en"))
    expect_midway(midway)


def test_a_scan_on_another_day_offers_a_new_game_in_place_of_a_finished_one(page, address):
    page.goto(address + fragment(RANKING))
    expect(page.locator(".banner")).to_be_visible()
    page.clock.set_fixed_time(page.evaluate("Date.now()") / 1000 + 24 * 3600)
    page.goto(scorer_address(address, "ranking", "en"))
    expect(button(page, "Start the game")).to_be_visible()


def test_two_tabs_play_one_game(midway, address):
    second = midway.context.new_page()
    second.goto(scorer_address(address, "ranking", "en"))
    expect_midway(second)
    tap_round(second, {"slots": [1, 5, 2]})
    expect_totals(midway, [3, 11, 4])
    tap_round(midway, {"slots": [1, 0, 2]})
    expect_totals(second, [4, 11, 6])


def test_undo_and_redo_survive_a_reload(midway):
    tap(midway, "Undo")
    expect(slot(midway, 1, 5)).not_to_be_checked()
    tap(midway, "Undo")
    assert totals(midway) == [0, 0, 0]
    expect(button(midway, "Undo")).to_be_disabled()
    midway.reload()
    tap(midway, "Redo", "Redo")
    expect_midway(midway)
    expect(button(midway, "Redo")).to_be_disabled()


def test_the_last_round_can_be_undone_after_the_end(page, address):
    page.goto(address + fragment(COOP))
    tap(page, "Undo")
    tap_round(page, {"match": False})
    expect(page.locator(".banner")).to_have_attribute("data-outcome", "tied")
    expect(button(page, "Redo")).to_be_disabled()


def test_an_edit_moves_the_end_of_the_game_and_keeps_the_later_rounds(page, address):
    page.goto(address + fragment({**RANKING, "house_rules": {"target": 14}}))
    tap(page, "Change round 3")
    slot(page, 2, 6).tap()
    tap(page, "Save")
    assert totals(page) == [5, 12, 14]
    expect(page.locator(".banner")).to_have_text("Winner: Cho")
    expect(page.locator(".round").first).to_contain_text("Not counted")
    page.reload()
    tap(page, "Change round 1", "Delete")
    assert totals(page) == [9, 10, 12]
    expect(page.locator(".lead")).to_contain_text("Round 4")
    tap(page, "Undo", "Undo")
    assert totals(page) == [11, 16, 12]


def test_an_edit_leaves_the_half_entered_round_and_can_be_cancelled(midway):
    tap(midway, "Change round 1")
    slot(midway, 0, 0).tap()
    midway.reload()
    expect(slot(midway, 0, 0)).to_be_checked()
    tap(midway, "Cancel")
    expect_midway(midway)


def test_a_team_round_is_edited_for_the_team_that_was_home(page, address):
    page.goto(address + fragment(TEAMS))
    tap(page, "Change round 3")
    answer(page, "match", "Right").tap()
    tap(page, "Save")
    assert totals(page) == [5, 3]
    expect(page.locator(".banner")).to_have_text("Winner: Owls")


def test_starting_again_keeps_the_old_game(midway):
    tap(midway, "Menu", "New game", "Start the game")
    expect_totals(midway, [0, 0, 0])
    tap(midway, "Menu")
    button(midway, "Delete").last.tap()
    expect(midway.locator(".summary")).to_have_count(1)
    tap(midway, "Undo")
    midway.locator(".summary", has_text="Ana").tap()
    expect_midway(midway)


def test_the_game_goes_on_when_storage_is_blocked(browser, address):
    with phone(browser) as page:
        page.add_init_script(
            """Object.defineProperty(window, "localStorage", {
                get() { throw new DOMException("blocked", "SecurityError"); }})"""
        )
        page.goto(address)
        expect(page.get_by_role("alert")).to_contain_text("cannot save")
        assert tap_out(page, until(COOP, 3)) == [2, 1]


def test_the_game_goes_on_when_storage_is_full_and_is_saved_once_there_is_room(page):
    set_up(page, COOP)
    page.evaluate(
        """() => { for (let size = 1 << 22, key = 0; size; ) {
            try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; } } }"""
    )
    tap_round(page, {"match": True})
    expect(page.get_by_role("alert")).to_contain_text("cannot save")
    assert totals(page) == [1, 0]
    page.evaluate("localStorage.removeItem(0)")
    tap_round(page, {"match": True})
    expect(page.get_by_role("alert")).to_be_empty()
    page.reload()
    assert totals(page) == [2, 0]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:-9],
        lambda text: json.dumps({**json.loads(text), "format": 2}),
        lambda text: json.dumps({**json.loads(text), "past": 7, "setup": 7}),
    ],
    ids=["cut short", "newer format", "wrong shape"],
)
def test_unreadable_data_is_set_aside_and_never_overwritten(midway, spoil):
    saved = stored(midway)
    assert [json.loads(text)["format"] for text in saved.values()] == [1, 1]
    spoilt = {key: spoil(text) for key, text in saved.items()}
    midway.evaluate("spoilt => void Object.assign(localStorage, spoilt)", spoilt)
    midway.reload()
    expect(midway.get_by_role("alert")).to_contain_text("could not be read")
    assert tap_out(midway, until(COOP, 1)) == [1, 0]
    assert set(spoilt.values()) <= set(stored(midway).values())
    tap(midway, "Menu")
    with midway.expect_download() as download:
        tap(midway, "Download that data")
    rescued = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert sorted(rescued.values()) == sorted(spoilt.values())


def test_a_game_saved_in_format_1_opens(page):
    game = (
        '{"format":1,"id":"7","started":1,"updated":2,"edit":null,"past":[[]],"future":[],'
        '"draft":{"slots":[-1,5,-1],"stones":[0,0,0]},"record":{"format":1,"game":"ranking",'
        '"players":["A","B","C"],"rounds":[{"slots":[4,6,3],"stones":[2,0,1]}]}}'
    )
    page.evaluate("game => localStorage.setItem('rankprint:game:7', game)", game)
    page.goto(page.url + "#game=ranking")
    expect_midway(page)
