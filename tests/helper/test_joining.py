"""People come late, sit down anywhere and leave early."""

import pytest
from playwright.sync_api import expect

import rankprint
from tests.helper.games import COOP, PAD, RANKING, TEAMS, until
from tests.helper.support import (
    button,
    expect_totals,
    fragment,
    go_back,
    handed_link,
    slot,
    tap,
    tap_round,
    totals,
)


def join(page, name, after, team=0):
    tap(page, "Menu", "Join or leave")
    button(page, "Add a player").nth(team).tap()
    page.locator(".seat:has(select)").get_by_role("textbox").fill(name)
    page.get_by_label("Sits after").select_option(label=after)
    expect(page.get_by_label("Sits after")).to_be_focused()
    expect(page.locator("option:checked")).to_have_text(after)
    tap(page, "Continue your game")
    page.locator("[data-screen=play]").wait_for()


def test_a_late_comer_starts_level_with_the_lowest_and_a_leaver_is_passed_over(page, address):
    page.goto(address + fragment(until(RANKING, 1)))
    tap(page, "Menu", "Join or leave")
    expect(button(page, "Ben: Leave")).to_be_disabled()
    tap(page, "Add a player", "Ben: Leave")
    go_back(page)
    expect(page.locator(".leader")).to_have_text("Starts: Cho")
    tap_round(page, {"slots": [6, 0, 4], "stones": [0, 0, 1]})
    standings = rankprint.score(link=handed_link(page))
    assert totals(page) == list(standings.totals) == [8, 6, 2, 5]
    assert standings.next_turn.name == "Yellow"


@pytest.mark.parametrize(
    ("record", "leaver", "round_of", "judge"),
    [
        (until(COOP, 2), "Cho", "Round 3 of 6", "Player 4"),
        (until(TEAMS, 2), "Ben", "Round 3 of 6", "Cho"),
    ],
)
def test_the_judges_follow_from_the_new_table(page, address, record, leaver, round_of, judge):
    page.goto(address + fragment(record))
    tap(page, "Menu", "Join or leave")
    button(page, "Add a player").first.tap()
    tap(page, f"{leaver}: Leave")
    go_back(page)
    expect(page.locator(".lead")).to_contain_text(f"{round_of}Judge: {judge}")
    assert rankprint.score(link=handed_link(page)).next_turn.name == judge


@pytest.mark.parametrize(
    ("record", "played", "team", "after"),
    [(RANKING, 1, 0, "Ana"), (PAD, 1, 0, "Ana"), (COOP, 2, 0, "Ben"), (TEAMS, 3, 1, "Dev")],
)
def test_the_turn_comes_to_a_late_comer_where_they_sit(page, address, record, played, team, after):
    page.goto(address + fragment(until(record, played)))
    before = rankprint.score(link=handed_link(page))
    join(page, "Zoe", after, team)
    expect(page.locator(".leader bdi")).to_have_text("Zoe")
    now = rankprint.score(link=handed_link(page))
    assert now.next_turn.name == "Zoe"
    assert [each.turn.name for each in now.rounds] == [each.turn.name for each in before.rounds]
    assert totals(page) == list(now.totals)
    kept = {name: total for name, total in zip(now.names, now.totals, strict=True) if name != "Zoe"}
    assert kept == dict(zip(before.names, before.totals, strict=True))


def test_entries_stay_with_their_players_when_someone_sits_down_in_round_1(page, address):
    page.goto(address + fragment(until(RANKING, 0)))
    slot(page, 1, 5).tap()
    join(page, "Zoe", "Ana")
    expect(page.locator(".side .tally")).to_have_text(["0", "0", "0+5", "0"])
    tap(page, "Undo")
    expect(page.locator(".last-change")).to_have_text("Undone: seat changed")
    expect(page.locator(".side-name")).to_have_text(["Ana", "Ben", "Cho", "Zoe"])
    expect(page.locator(".side .tally")).to_have_text(["0", "0+5", "0", "0"])


def test_unnamed_players_keep_their_numbers_marks_and_cells(page, address):
    page.goto(address + fragment({**until(PAD, 1), "players": ["", "", ""]}))
    tap(page, "Next", "7")
    mark = page.locator(".side").nth(1).get_attribute("data-mark")
    join(page, "", "Player 1")
    names = ("Player 1", "Player 4", "Player 2", "Player 3")
    expect(page.locator(".side-name")).to_have_text(names)
    expect(page.locator(".side").nth(2)).to_have_attribute("data-mark", mark)
    tap(page, "5")
    expect(page.locator(".count")).to_have_text(["", "", "75", ""])
    assert rankprint.score(link=handed_link(page)).names == names


def correct_round_1(page, seat, number):
    tap(page, "Change round 1")
    slot(page, seat, number).tap()
    tap(page, "Save")
    page.locator("header .logo").wait_for()


def test_a_correction_moves_a_late_comers_start_with_last_place(page, address):
    page.goto(address + fragment({**RANKING, "rounds": [{"slots": [4, 6, 0]}]}))
    join(page, "Zoe", "Ben")
    tap_round(page, {"slots": [1, 2, 6, 3]})
    expect_totals(page, [5, 8, 6, 3])
    correct_round_1(page, 2, 5)
    expect_totals(page, [5, 8, 4 + 6, 8])
    tap(page, "Undo")
    expect_totals(page, [5, 8, 6, 3])


def test_a_correction_leaves_a_written_head_start_alone(page, address):
    table = {"players": ["Ana", "Ben", "Cho", "Zoe"], "start_points": [0, 0, 0, 9]}
    page.goto(address + fragment({**RANKING, **table, "rounds": [{"slots": [4, 6, 0, None]}]}))
    correct_round_1(page, 2, 5)
    expect_totals(page, [4, 6, 5, 9])
