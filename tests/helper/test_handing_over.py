"""Games move between phones, files and the command line."""

import base64
import io
import json
from urllib.parse import parse_qs, urlsplit

import pytest
import zxingcpp
from click.testing import CliRunner
from PIL import Image
from playwright.sync_api import expect

import rankprint
from rankprint.cli import main
from tests.helper.games import COOP, LONG_NAMES, RANKING, TEAMS, until
from tests.helper.screens import FULL_TABLES
from tests.helper.support import expect_totals, fragment, phone, slot, tap, tap_round, totals


def scanned(picture):
    (found,) = zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode)
    return found


def games_in(page):
    return {
        key: text for key, text in page.evaluate("({...localStorage})").items() if "game:" in key
    }


@pytest.mark.parametrize(
    "record",
    [{**until(RANKING, 2), "colours": ["purple", "red", "yellow"]}, FULL_TABLES[2]],
    ids=["colours", "twelve long names"],
)
def test_the_code_on_the_screen_moves_the_game_to_another_phone(browser, address, record):
    with phone(browser, device_scale_factor=2) as first, phone(browser) as second:
        first.goto(address + fragment(record))
        board = first.locator(".scoreboard").inner_html()
        tap(first, "Menu", "Hand over")
        link = scanned(Image.open(io.BytesIO(first.locator(".qr").screenshot()))).text
        assert link == first.get_by_role("textbox").input_value()
        second.goto(link)
        assert second.locator(".scoreboard").inner_html() == board
        assert list(rankprint.score(link=link).totals) == totals(second)


def test_codes_of_every_size_decode(page, address):
    versions = set()
    for length in [*range(0, 400, 18), *range(400, 2050, 44)]:
        page.goto(address + fragment({"game": "ranking", "players": ["é" + "x" * length, "", ""]}))
        link, size, path = page.evaluate(
            """() => {
                for (const name of ["menu", "share"]) {
                    document.querySelector(`[data-icon=${name}]`).closest("button").click();
                }
                const code = document.querySelector(".qr");
                const link = document.querySelector(".link").value;
                return [link, code.viewBox.baseVal.width, code.firstChild.getAttribute("d")];
            }"""
        )
        picture = Image.new("L", (size, size), 255)
        for square in path.split("M")[1:]:
            picture.putpixel([int(at) + 4 for at in square.partition("h")[0].split()], 0)
        found = scanned(picture.resize((size * 3, size * 3), Image.Resampling.NEAREST))
        # No error correction was needed, so every module is right.
        assert (found.text, found.extra["UEC"]) == (link, 1)
        versions.add((size - 8 - 17) // 4)
    assert versions == set(range(8, 41))


def test_a_game_too_long_for_a_code_still_has_its_link(page, address):
    page.goto(address + fragment({**until(COOP, 1), "players": ["x" * 3000, "", ""]}))
    tap(page, "Menu", "Hand over")
    expect(page.locator("main")).to_contain_text("too long to scan")
    assert rankprint.score(link=page.get_by_role("textbox").input_value()).totals == (1, 0)


def test_the_link_is_copied_over_plain_http(page, address):
    page.goto(address + fragment(COOP))
    tap(page, "Hand over")
    link = page.get_by_role("textbox").input_value()
    tap(page, "Copy the link")
    expect(page.get_by_role("alert")).to_contain_text("copied")
    page.goto(address + "#game=ranking")
    page.get_by_role("textbox").first.press("ControlOrMeta+V")
    expect(page.get_by_role("textbox").first).to_have_value(link[:40])


def test_the_link_from_the_score_command_opens_the_game(page, address, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps({**RANKING, "players": LONG_NAMES[3:6]}), encoding="utf-8")
    result = CliRunner().invoke(main, ["score", str(path), "--link", "--scorer-url", address])
    page.goto(result.stdout.strip())
    expect_totals(page, [11, 16, 12])
    expect(page.locator(".side-name")).to_have_text(LONG_NAMES[3:6])


def test_awkward_names_survive_the_download_and_the_link(page, address):
    names = ["a\u2028b\x85c\x7f", '🎲 "x" #1: \\ &*', "\ufeff\ufffd\ue000 null"]
    page.goto(address + fragment({**COOP, "players": names}))
    tap(page, "Hand over")
    with page.expect_download() as download:
        tap(page, "Download the record")
    for record in (download.value.path(), page.get_by_role("textbox").input_value()):
        assert [played.turn.name for played in rankprint.score(record).rounds[:3]] == names


def test_a_link_never_overwrites_a_game_in_progress(page, address):
    page.goto(address + fragment(until(RANKING, 1)))
    slot(page, 0, 2).tap()
    page.goto(address + fragment(until(RANKING, 2)))
    expect_totals(page, [0, 10, 8])
    tap(page, "Continue your game")
    assert totals(page) == [2, 6, 2]
    expect(slot(page, 0, 2)).to_be_checked()


def test_a_link_opened_twice_is_one_game_and_a_reload_does_not_open_it_again(page, address):
    for _ in range(2):
        page.goto(address + fragment(until(COOP, 1)).rstrip("="))
    tap_round(page, {"match": True})
    page.reload()
    assert totals(page) == [2, 0]
    assert len(games_in(page)) == 1


@pytest.mark.parametrize(
    ("link", "message", "codes"),
    [
        (fragment(RANKING)[:-20], "damaged", []),
        ("#record=", "damaged", []),
        ("#record=%%%", "damaged", []),
        ("#record=_w", "damaged", []),
        ("#record=" + "A" * 500_000, "too long", []),
        (fragment({**RANKING, "players": ["x" * 30_000, "", ""]}), "too long", []),
        (
            fragment({**RANKING, "players": ["x" * 5_001, "", ""]}),
            "is missing or wrong",
            ["too-large"],
        ),
        (fragment({**RANKING, "format": 2}), "is missing or wrong", ["unknown-format"]),
        (
            fragment({**RANKING, "__proto__": {"game": "x"}}),
            "is missing or wrong",
            ["unknown-field"],
        ),
        (fragment(None), "does not follow the rules", ["missing-field"]),
    ],
    ids=range(10),
)
def test_a_bad_link_gets_a_message_and_harms_no_game(page, address, link, message, codes):
    page.goto(address + fragment(until(COOP, 2)))
    expect_totals(page, [1, 1])
    before = games_in(page)
    page.goto(address + link)
    expect(page.get_by_role("alert")).to_contain_text(message)
    assert [
        cause.get_attribute("data-code") for cause in page.locator("[data-code]").all()
    ] == codes
    assert (totals(page), games_in(page)) == ([1, 1], before)


def test_the_end_has_a_chart_a_link_to_bg_stats_and_a_rematch(page, address):
    page.goto(address + fragment(TEAMS))
    chart = page.get_by_role("img")
    expect(chart).to_have_accessible_name("Owls: 2, 3, 3, 3, 3, 3; Foxes: 1, 1, 2, 4, 4, 4")
    expect(chart.locator(".line")).to_have_count(2)

    link = urlsplit(page.get_by_role("link").get_attribute("href"))
    assert link[:3] == ("https", "app.bgstatsapp.com", "/createPlay.html")
    play = json.loads(parse_qs(link.query)["data"][0])
    assert play["sourceName"] == "Rankprint"
    assert play["sourcePlayId"]
    assert play["game"] == {
        "name": "Rankster",
        "sourceGameId": "rankster-teams",
        "highestWins": True,
        "noPoints": False,
    }
    told = [(p["name"], p["score"], p["winner"], p["startPlayer"]) for p in play["players"]]
    assert told[::4] == [("Ana", 3, False, True), ("Eli", 4, True, False)]
    assert len({player["sourcePlayerId"] for player in play["players"]}) == 5

    tap(page, "Rematch")
    expect_totals(page, [0, 0])
    expect(page.locator(".side-name")).to_have_text(["Owls", "Foxes"])
    assert len(games_in(page)) == 2


def test_null_in_a_link_is_a_name_or_a_key_left_out(page, address):
    played = {"slots": [4, 6, 3], "stones": None}
    record = {"game": "ranking", "players": [None, "null", "Cho"], "colours": None}
    link = address + fragment({**record, "house_rules": None, "rounds": [played]})
    page.goto(link)
    expect(page.get_by_role("status", name="Red")).to_have_text("4")
    expect(page.get_by_role("status", name="null")).to_have_text("6")
    assert rankprint.score(link=link).names == ("Red", "null", "Cho")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_the_page_and_the_command_forgive_a_link_the_same_slips(page, address, encoding):
    record = {"game": "ranking", "players": [">" * 12, "B", "C"], "rounds": [{"slots": [4, 6, 3]}]}
    data = base64.b64encode(json.dumps(record).encode(encoding)).decode("ascii")
    assert data.count("+") == 4
    link = f"{address}#record={data[:20]}%0A{data[20:]}"
    page.goto(link)
    expect(page.get_by_role("status", name=">" * 12)).to_have_text("4")
    assert rankprint.score(link=link).names[0] == ">" * 12
