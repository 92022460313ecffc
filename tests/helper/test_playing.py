"""The page leads the game, and is quick."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

import rankprint
from rankprint.scoring.addresses import scorer_address
from tests.helper.games import COOP, RANKING, TEAMS, until
from tests.helper.support import (
    answer,
    button,
    fragment,
    phone,
    serving,
    set_up,
    slot,
    tap,
    tap_out,
    tap_round,
    totals,
)


@pytest.fixture(scope="module")
def served():
    with serving() as url:
        yield url


@pytest.mark.parametrize(
    ("record", "card", "verdict"),
    [
        (RANKING, "ranking", "Winner: Ben"),
        (COOP, "rankster", "You all win!"),
        (TEAMS, "rankster", "Winner: Foxes"),
    ],
)
def test_a_whole_game_tapped_out_ends_as_score_says(
    browser, served, tmp_path, record, card, verdict
):
    (tmp_path / "typed.json").write_text(json.dumps(record), encoding="utf-8")
    standings = rankprint.score(tmp_path / "typed.json")
    with phone(browser) as page:
        page.goto(scorer_address(served, card, "en"))
        assert page.evaluate("isSecureContext") is False
        assert tap_out(page, record) == list(standings.totals)
        expect(page.locator(".banner")).to_have_text(verdict)
        expect(page.locator(".banner")).to_have_attribute("data-outcome", standings.outcome)
        tap(page, "Hand over")
        with page.expect_download() as download:
            tap(page, "Download the record")
        assert rankprint.score(download.value.path()) == standings


@pytest.mark.parametrize(
    ("record", "told"),
    [
        (until(RANKING, 1), ["Round 2", "Starts: Ben", "First to 15 points"]),
        (until(COOP, 2), ["Round 3 of 6", "Judge: Cho", "4 rounds left", "3 more right guesses"]),
        (until(COOP, 5), ["1 round left", "1 more right guess to win"]),
        ({**COOP, "rounds": [{"match": True}] * 4}, ["The win is safe"]),
        ({**COOP, "rounds": [{"match": False}] * 3}, ["A win is out of reach"]),
        (until(TEAMS, 5), ["Round 6 of 6", "Judge: Dev"]),
    ],
)
def test_it_says_where_the_game_stands(page, address, record, told):
    page.goto(address + fragment(record))
    for text in told:
        expect(page.locator(".lead")).to_contain_text(text)


def test_it_says_which_team_is_home(page, address):
    page.goto(address + fragment(until(TEAMS, 1)))
    expect(page.locator(".side .role")).to_have_text(["Rival", "Home"])
    expect(page.locator("legend").first).to_contain_text("Foxes")


def test_it_says_why_each_point_was_given(page, address):
    floored = {**until(RANKING, 2), "house_rules": {"no_negative_rounds": True}}
    page.goto(address + fragment(floored))
    expect(page.locator(".round").first.locator(".reason")).to_have_text(
        ["AnaSlot 0 minus 2 stones · Raised to 00", "BenSlot 5 minus 1 stone+4", "ChoSlot 6+6"]
    )
    page.goto(address + fragment({**TEAMS, "rounds": TEAMS["rounds"][2:4]}))
    expect(page.locator(".round .reason")).to_have_text(
        [
            "OwlsCalled a right guess wrong0",
            "FoxesAll three places matched+2",
            "OwlsThe guess did not match0",
            "FoxesSaw the mistake and found the ranking+1",
        ]
    )


def test_the_rules_of_the_game_in_hand_are_one_tap_away(page, address):
    page.goto(address + fragment(until(TEAMS, 1)))
    tap(page, "Rules")
    expect(page.locator("main")).to_contain_text("Home scores 2 for a right guess")


@pytest.mark.parametrize(
    ("record", "played", "taps"),
    [
        (RANKING, {"slots": [4, 6, 3], "stones": [2, 1, 2]}, 7),
        (COOP, {"match": True}, 1),
        (TEAMS, {"match": True, "rival": "right"}, 2),
        (TEAMS, {"match": False, "rival": "wrong", "rival_match": True}, 3),
    ],
)
def test_a_round_takes_few_taps_and_no_keyboard(page, address, record, played, taps):
    page.goto(address + fragment(until(record, 0)))
    page.evaluate("window.taps = 0; addEventListener('click', () => window.taps++)")
    expect(page.get_by_role("textbox")).to_have_count(0)
    tap_round(page, played)
    expect(page.locator(".round")).to_have_count(1)
    assert page.evaluate("taps") == taps


def test_a_round_cannot_be_scored_until_every_tile_is_placed(page, address):
    page.goto(address + fragment(until(RANKING, 0)))
    slot(page, 2, 6).tap()
    slot(page, 0, 6).tap()
    expect(button(page, "Score the round")).to_be_disabled()
    slot(page, 1, 0).tap()
    expect(page.locator(".stones .cell").last).to_be_in_viewport(ratio=1)
    expect(page.locator(".entry .warning")).to_contain_text("No tower can end like this")
    tap(page, "Score the round")
    assert totals(page) == [6, 0, 6]


def test_rival_cannot_give_the_ranking_that_it_calls_wrong(page, address):
    page.goto(address + fragment(until(TEAMS, 0)))
    page.get_by_role("switch").tap()
    for question in ("decision", "rival", "guess"):
        answer(page, question, "2 1 3").tap()
    expect(answer(page, "rival", "2 1 3")).to_be_disabled()
    expect(button(page, "Score the round")).to_be_disabled()


def test_house_rules_are_set_and_can_be_changed_later(page):
    house_rules = {"target": 12, "no_negative_rounds": True}
    assert tap_out(page, {**until(RANKING, 3), "house_rules": house_rules}) == [7, 12, 12]
    expect(page.locator(".banner")).to_have_text("Shared win: Ben and Cho")
    tap(page, "Menu", "Change names and rules", "More points")
    page.get_by_role("textbox").first.fill("Anna")
    tap(page, "Back")
    expect(page.locator(".leader")).to_have_text("Starts: Anna")


def test_players_choose_their_printed_colours_and_go_by_them(page):
    tap(page, "Choose a colour for Red", "Purple", "Choose a colour for Blue", "Green")
    tap(page, "Let the next player go first", "Start the game")
    expect(page.locator(".side-name")).to_have_text(["Green", "Blue", "Purple"])
    expect(page.locator(".side .token").last).to_have_css("background-color", "rgb(138, 75, 191)")


def test_equal_names_stay_apart_and_names_are_remembered(page, address):
    record = {**until(RANKING, 1), "players": ["Sam", "Sam", "Sam"]}
    assert tap_out(page, record) == [2, 6, 2]
    page.goto(scorer_address(address, "rankster", "en"))
    expect(button(page, "Start the game")).to_be_visible()
    assert [field.input_value() for field in page.get_by_role("textbox").all()] == ["Sam"] * 3


def test_random_teams_are_even_and_every_split_is_as_likely(page):
    page.locator(".games").get_by_role("button", name="Teams").tap()
    button(page, "Add a player").first.tap()
    deals = button(page, "Deal random teams").evaluate(
        """deal => {
            let seed = 1;
            Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
            return Array.from({length: 1000}, () => {
                deal.click();
                const first = document.querySelector(".team").querySelectorAll(".seats .name");
                return [...first].map(field => field.placeholder).join();
            });
        }"""
    )
    counts = Counter(deals)
    assert {team.count(",") + 1 for team in counts} == {2, 3}
    assert len(counts) == 20
    # Chi-squared with 19 degrees of freedom passes 43.8 once in 1,000 fair runs.
    assert sum((count - 50) ** 2 / 50 for count in counts.values()) < 43.8


def test_a_team_of_one_cannot_start(page):
    page.locator(".games").get_by_role("button", name="Teams").tap()
    tap(page, "Move Player 1 to the other team")
    expect(page.locator(".bar")).to_contain_text("Each team needs at least two players")
    expect(button(page, "Start the game")).to_be_disabled()


def test_a_name_stays_text_on_every_screen(page):
    name = "<img src=x onerror=alert(1)>{name}$&"
    set_up(page, {**RANKING, "players": [name, "</script>", "C"], "house_rules": {"target": 14}})
    for _ in range(3):
        tap_round(page, {"slots": [6, 1, 0]})
    expect(page.locator(".banner")).to_have_text(f"Winner: {name}")
    assert page.locator("img").count() == 0
    tap(page, "Menu")
    expect(page.locator(".summary")).to_contain_text(name)
    assert page.locator("img").count() == 0
