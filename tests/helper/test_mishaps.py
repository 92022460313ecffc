"""What goes wrong in a real evening: double taps, stale links and small screens."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

import rankprint
from rankprint.diagnostics import Report
from rankprint.helper.page import render_page
from rankprint.translation.helper_words import helper_wordings
from tests.helper.games import COOP, PAD, RANKING, TEAMS, until
from tests.helper.screens import FULL_TABLES
from tests.helper.support import (
    answer,
    button,
    double_tap,
    expect_totals,
    fragment,
    handed_link,
    phone,
    serving_page,
    slot,
    tap,
    tap_out,
    tap_round,
    totals,
)
from tests.scoring.support import printed_codes


@pytest.fixture(scope="module")
def translated():
    with serving_page(render_page(helper_wordings([], Report()))) as url:
        yield url


def bg_stats_play(page):
    link = urlsplit(page.get_by_role("link").get_attribute("href"))
    return json.loads(parse_qs(link.query)["data"][0])


def test_a_double_tap_is_one_action_on_any_control(page, address):
    tap(page, "Add a player", "Add a player")
    double_tap(page, button(page, "Remove Red"))
    expect(page.locator(".seat")).to_have_count(4)
    page.goto(address + fragment(until(COOP, 4)))
    double_tap(page, button(page, "Right"))
    assert totals(page) == [3, 2]
    tap(page, "Right")
    double_tap(page, button(page, "Rematch"))
    assert totals(page) == [0, 0]
    tap(page, "Menu")
    double_tap(page, button(page, "Delete").first)
    expect(page.locator(".summary")).to_have_count(1)


def test_quick_taps_on_different_things_or_on_one_digit_all_count(page, address):
    page.goto(address + fragment(until(PAD, 0)))
    page.evaluate("self.tapGap = 50")
    tap(page, "5", "5", "6", "Next", "1", "Score the round")
    assert totals(page) == [556, 1, 0]


def test_two_quick_taps_on_next_pass_over_an_empty_cell(page, address):
    page.goto(address + fragment(until(PAD, 0)))
    tap(page, "5")
    double_tap(page, button(page, "Next"))
    tap(page, "7", "Score the round")
    assert totals(page) == [5, 0, 7]


def test_undo_takes_back_the_last_change_whatever_it_was_and_says_which(page, address):
    page.goto(address + fragment(until(RANKING, 2)))
    slot(page, 0, 4).tap()
    slot(page, 1, 5).tap()
    tap(page, "Change round 1")
    slot(page, 0, 6).tap()
    tap(page, "Save", "Menu", "Change names and rules")
    page.get_by_role("textbox").first.press_sequentially("XY")
    tap(page, "Back", "Change round 2", "Delete")
    expect(page.locator(".last-change")).to_have_text("Last change: round 2 deleted")
    for undone, name, standing in [
        ("round 2 deleted", "XY", [2, 10, 8]),
        ("name changed", "Ana", [2, 10, 8]),
        ("round 1 corrected", "Ana", [0, 10, 8]),
        ("entry in round 3 · Ben", "Ana", [0, 10, 8]),
    ]:
        expect(slot(page, 1, 5)).to_be_checked()
        tap(page, "Undo")
        expect(page.locator(".last-change")).to_have_text(f"Undone: {undone}")
        expect(page.locator(".side-name").first).to_contain_text(name)
        assert totals(page) == standing
    expect(slot(page, 1, 5)).not_to_be_checked()
    expect(slot(page, 0, 4)).to_be_checked()


def test_undo_in_the_game_brings_back_another_that_was_just_deleted(page, address):
    page.goto(address + fragment(COOP))
    page.goto(address + fragment(until(RANKING, 1)))
    tap(page, "Menu")
    button(page, "Delete").last.tap()
    tap(page, "Back", "Undo")
    assert totals(page) == [2, 6, 2]
    tap(page, "Menu")
    expect(page.locator(".summary")).to_have_count(2)


def test_flipping_to_full_rankings_and_back_keeps_the_entries(page, address):
    page.goto(address + fragment(until(TEAMS, 0)))
    answer(page, "match", "Wrong").tap()
    page.get_by_role("switch").tap()
    expect(page.locator("main")).to_contain_text("places of the left, middle and right character")
    answer(page, "decision", "2 3 1").tap()
    for kept in (answer(page, "match", "Wrong"), answer(page, "decision", "2 3 1")):
        page.get_by_role("switch").tap()
        expect(kept).to_have_attribute("aria-pressed", "true")


def test_a_game_handed_back_and_forth_stays_one_at_its_furthest(browser, page, address):
    page.goto(address + fragment(until(TEAMS, 1)))
    answer(page, "match", "Wrong").tap()
    tap(page, "Menu", "Hand over")
    expect(page.locator(".warning")).to_contain_text("Round 2 is not scored yet")
    first = page.get_by_role("textbox").input_value()
    with phone(browser) as second:
        second.goto(first)
        tap_round(second, {"match": True, "rival": "right"})
        second.goto(first)
        assert totals(second) == [3, 3]
        page.goto(handed_link(second))
    page.goto(address + "#game=rankster")
    assert totals(page) == [3, 3]
    page.goto(first)
    tap(page, "Use the link's version")
    assert totals(page) == [2, 1]
    tap(page, "Undo", "Menu")
    expect(page.locator(".summary")).to_contain_text(["Round 3"])
    expect(page.locator(".summary")).to_have_count(1)


@pytest.mark.parametrize("old", [RANKING, until(RANKING, 2)], ids=["finished", "abandoned"])
def test_a_scan_opens_the_running_game_and_not_one_that_was_looked_at(page, address, old):
    page.goto(address + fragment(old))
    page.goto(address + fragment(until(RANKING, 1)))
    tap(page, "Menu")
    page.locator(".summary").last.tap()
    page.locator("header .logo").wait_for()
    page.goto(address + "#game=ranking&lang=en")
    expect_totals(page, [2, 6, 2])


def test_a_chosen_language_outlasts_a_scan_and_translates_unnamed_players(page, translated):
    page.goto(translated + "#game=rankster&lang=en")
    page.locator(".games").get_by_role("button", name="Teams").tap()
    tap(page, "Start the game", "Menu", "Join or leave")
    button(page, "Add a player").first.tap()
    tap(page, "Back", "Menu")
    page.get_by_label("Language").select_option("fr")
    page.goto(translated + "#game=rankster&lang=en")
    rosters = ["Joueur 1, Joueur 3 et Joueur 5", "Joueur 2 et Joueur 4"]
    expect(page.locator(".reason small")).to_have_text(rosters)


def test_no_language_has_one_word_for_undo_back_and_cancel():
    for language, words in helper_wordings([], Report()).items():
        said = [words.translations.get(f"helper/{key}") for key in ("undo", "back", "cancel")]
        assert language == "en" or len({each.forms for each in said}) == 3, language


def test_a_correction_adds_to_the_totals_from_before_it_and_back_cancels_it(page, address):
    page.goto(address + fragment(until(RANKING, 3)))
    tap(page, "Change round 2")
    expect(page.locator(".outlook")).to_have_text("Totals before round 2")
    expect(page.locator(".side .tally").nth(1)).to_have_text("6+4")
    slot(page, 1, 0).tap()
    page.go_back()
    expect_totals(page, [5, 12, 12])


def test_on_a_small_screen_names_are_whole_and_the_next_judge_is_in_view(browser, address):
    with phone(browser, viewport={"width": 320, "height": 568}) as page:
        players = ["Alexandra", "Alexander", "C", "D", "E"]
        page.goto(address + fragment({**until(RANKING, 0), "players": players}))
        cut = "names => names.filter(name => name.scrollWidth > name.clientWidth).length"
        assert page.locator(".side-name").evaluate_all(cut) == 0
        page.goto(address + fragment(until(TEAMS, 0)))
        tap_round(page, {"match": False, "rival": "wrong", "rival_match": True})
        expect(page.locator(".leader")).to_be_in_viewport(ratio=1)


ABOVE_THE_BAR = """selector => {
    const {top, bottom} = document.querySelector(selector).getBoundingClientRect();
    return top >= 0 && bottom <= document.querySelector(".bar").getBoundingClientRect().top;
}"""


def test_on_a_small_screen_what_needs_an_answer_is_not_hidden_by_the_bar(browser, address):
    with phone(browser, viewport={"width": 320, "height": 568}) as page:
        page.goto(address + fragment(until(TEAMS, 0)))
        tap_round(page, {"match": False, "rival": "wrong"})
        page.wait_for_function(ABOVE_THE_BAR, arg="[name=rival_match]")
        page.goto(address + fragment(until(RANKING, 0)))
        for seat, number in enumerate((6, 3, 4)):
            slot(page, seat, number).tap()
        page.wait_for_function(ABOVE_THE_BAR, arg=".stones")
        slot(page, 2, 6).tap()
        page.wait_for_function(ABOVE_THE_BAR, arg=".warning:not(:empty)")
        page.goto(address + fragment(until(FULL_TABLES[-1], 0)))
        tap(page, *["Next"] * 23)
        page.wait_for_function(ABOVE_THE_BAR, arg=".side:has([aria-current])")
        expect(page.locator(".side").last).to_contain_text("W" * 40)


def test_the_chart_of_a_pad_with_one_round_follows_its_columns(page, address):
    page.goto(address + fragment({**until(PAD, 1), "scoring": {**PAD["scoring"], "rounds": 1}}))
    expect(page.get_by_role("img")).to_have_accessible_name(
        "Ana: 11, 17, 17; Ben: 9, 9, 7; Cho: -4, 16, 15"
    )


def test_final_scores_are_ranked_and_bg_stats_gets_the_time_of_the_end(page, address):
    page.clock.set_fixed_time("2031-05-04T19:00:00Z")
    page.goto(address + fragment(until(RANKING, 3)))
    page.clock.set_fixed_time("2031-05-04T21:30:00Z")
    tap_round(page, RANKING["rounds"][3])
    rows = sorted(page.locator(".side").all(), key=lambda side: side.bounding_box()["y"])
    assert [row.text_content() for row in rows] == ["1Ben16", "2Cho12", "3Ana11"]
    assert bg_stats_play(page)["playDate"] == "2031-05-04 21:30:00"


def test_a_titled_card_offers_its_game_alone_under_its_own_name(page, address):
    title = "Oma & <b>Opa</b> + 80%"
    page.goto(address + fragment(until(COOP, 1)))
    page.goto(
        address + "#game=rankster&lang=en&title=Oma%20%26%20%3Cb%3EOpa%3C%2Fb%3E%20%2B%2080%25"
    )
    expect(page.locator(".game b")).to_have_text([title, title])
    expect(page.locator(".summary")).to_have_count(0)
    tap_out(page, {**COOP, "rounds": [{"match": True}] * 6})
    expect(page.locator("h1")).to_have_text(title)
    assert bg_stats_play(page)["game"]["name"] == title
    tap(page, "Menu")
    expect(page.locator(".summary").first).to_contain_text(title)


def test_a_printed_pad_is_scored_by_a_helper_that_has_never_seen_it(page, address, tmp_path):
    scoring = {**PAD["scoring"], "wins": "lowest"}
    game = {"title": PAD["title"], "scoring": scoring}
    (tmp_path / "game.yaml").write_text(json.dumps(game), encoding="utf-8")
    (code,) = printed_codes(tmp_path)
    page.goto(f"{address}#{urlsplit(code).fragment}")
    assert tap_out(page, PAD) == [14, 33, 22]
    expect(page.locator(".banner")).to_have_text("Winner: Ana")
    assert bg_stats_play(page)["game"]["highestWins"] is False
    assert rankprint.score(link=handed_link(page)).winners == (0,)
    page.goto(f"{address}#{urlsplit(code).fragment}"[:-5])
    expect(page.get_by_role("alert")).to_contain_text("damaged")
