"""Everyone can use the page: on a small screen, in the dark, by keyboard, in their language."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rankprint.diagnostics import Place
from rankprint.helper.page import WEB, render_page
from rankprint.load.message_files import own_messages
from rankprint.model.messages import Translation, Words
from tests.helper.games import COOP, RANKING, until
from tests.helper.screens import FULL_TABLES, every_screen
from tests.helper.support import button, expect_totals, fragment, phone, serving_page, slot, tap

AXE = Path(__file__).parents[1] / "js" / "node_modules" / "axe-core" / "axe.min.js"
NARROW = {"width": 320, "height": 568}

MISFITS = """() => {
    const faults = document.documentElement.scrollWidth > 320 ? ["sideways scrolling"] : [];
    for (const element of document.querySelectorAll("#app *:not(svg *, option)")) {
        const {left, right, width, height} = element.getBoundingClientRect();
        const isTarget = element.matches("a, button, input, select");
        const small = isTarget && Math.round(Math.min(width, height)) < 44;
        if (small || left < 0 || right > 320) faults.push(element.outerHTML.slice(0, 100));
    }
    return faults;
}"""


def translated(form_for=lambda n: 0, **texts):
    return Words(
        {
            f"helper/{name.replace('_', '-')}": Translation(
                (text,) if isinstance(text, str) else text, Place("test"), form_for
            )
            for name, text in texts.items()
        }
    )


def ukrainian_form(n):
    if n % 10 == 1 and n % 100 != 11:
        return 0
    return 1 if 2 <= n % 10 <= 4 and not 12 <= n % 100 <= 14 else 2


@pytest.fixture(scope="module")
def polyglot():
    marked = {
        message.key: Translation((f"ع {message.text} ع",), Place("test"), lambda n: 0)
        for message in own_messages("helper").values()
    }
    wordings = {
        "ar": Words(marked),
        "de": translated(new_game="Neues Spiel", start="</script><b>Los</b>"),
        "pt-BR": translated(new_game="Novo jogo"),
        "uk": translated(ukrainian_form, goal=("{count} очко", "{count} очки", "{count} очок")),
        "zh-Hans": translated(new_game="新游戏"),
    }
    with serving_page(render_page(wordings)) as url:
        yield url


@pytest.mark.parametrize("language", ["en", "ar"])
def test_twelve_long_names_fit_320_px_and_every_target_is_44_px(browser, polyglot, language):
    with phone(browser, viewport=NARROW) as page:
        screens = every_screen(page, f"{polyglot}#lang={language}", *FULL_TABLES)
        misfits = {name: page.evaluate(MISFITS) for name in screens}
    assert len(misfits) == 25
    assert {name: faults for name, faults in misfits.items() if faults} == {}


@pytest.mark.parametrize(
    ("scheme", "background"), [("light", "rgb(246, 244, 239)"), ("dark", "rgb(21, 21, 42)")]
)
def test_axe_finds_no_violation_on_any_screen(browser, address, scheme, background):
    assert AXE.is_file(), 'run "npm ci --prefix tests/js" first'
    with phone(browser, color_scheme=scheme) as page:
        page.add_init_script(path=AXE)
        found = [
            (name, violation["id"], [node["html"] for node in violation["nodes"]])
            for name in every_screen(page, address)
            for violation in page.evaluate(
                "async () => (await axe.run({resultTypes: ['violations']})).violations"
            )
        ]
        expect(page.locator("body")).to_have_css("background-color", background)
    assert found == []


def test_a_round_can_be_played_by_keyboard_and_keeps_the_focus(page):
    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    button(page, "Start the game").press("Enter")
    expect(page.locator("h1")).to_be_focused()
    press("Tab", "Tab", "Tab", "ArrowDown", "ArrowDown")
    expect(slot(page, 0, 4)).to_be_focused()
    press("Tab", "Space", "Tab", "ArrowDown", "Tab", "Space", *["Tab"] * 7, "Enter")
    expect_totals(page, [3, 6, 5])
    expect(button(page, "Score the round")).to_be_focused()


def test_a_screen_reader_hears_the_round_and_whose_total_changed(page, address):
    page.goto(address + fragment(until(RANKING, 1)))
    expect(page.get_by_role("status", name="Ben")).to_have_text("6")
    expect(page.locator("[aria-live=polite]", has_text="Starts: Ben")).to_have_count(1)
    expect(page.get_by_role("radiogroup", name="Cho").get_by_role("radio")).to_have_count(7)


def test_a_card_opens_the_nearest_language(page, polyglot):
    nearest = {"de-AT": "de", "ZH_cn": "zh-Hans", "pt": "pt-BR", "en-US": "en", "ar-EG": "ar"}
    for asked, spoken in nearest.items():
        page.goto(f"{polyglot}#game=ranking&lang={asked}")
        expect(page.locator("html")).to_have_attribute("lang", spoken)
        expect(page.locator("html")).to_have_attribute("dir", "rtl" if spoken == "ar" else "ltr")


def test_an_unknown_language_falls_to_the_phones_and_a_missing_phrase_to_english(browser, polyglot):
    with phone(browser, locale="de-CH") as page:
        page.goto(f"{polyglot}#lang=__proto__")
        expect(page.locator("h1")).to_have_text("Neues Spiel")
        expect(page.locator(".bar button")).to_have_text("</script><b>Los</b>")
        expect(button(page, "Add a player")).to_be_visible()


def test_the_language_can_be_switched_in_a_game_and_stays(page, polyglot):
    page.goto(polyglot + fragment(until(COOP, 1)))
    tap(page, "Menu")
    page.get_by_label("Language").select_option("ar")
    page.go_back()
    page.reload()
    expect(page.locator("h1")).to_have_text("ع Rankster ع")
    right, wrong = (side.bounding_box()["x"] for side in page.locator(".side").all())
    assert right > wrong


def test_plurals_follow_the_languages_rule(page, polyglot):
    for target, word in {1: "очко", 3: "очки", 11: "очок", 321: "очко", 912: "очок"}.items():
        record = {**until(RANKING, 0), "house_rules": {"target": target}}
        page.goto(f"{polyglot}{fragment(record)}&lang=uk")
        expect(page.locator(".outlook")).to_have_text(f"{target} {word}")


def test_every_message_is_used_and_every_one_that_is_said_exists():
    script = "".join(path.read_text(encoding="utf-8") for path in WEB.glob("*.js"))
    names = set(own_messages("helper"))
    assert set(re.findall(r'\b(?:say|phrase)\("([\w-]+)"', script)) <= names
    composed = {"group-won", "group-tied", "group-lost", "needs-script"}
    assert names - set(re.findall(r'"([\w-]+)"', script)) == composed


def test_no_languages_name_is_cut_at_320_px(browser, polyglot):
    with phone(browser, viewport=NARROW) as page:
        page.goto(f"{polyglot}#lang=pt-BR")
        tap(page, "Menu")
        choice = page.get_by_label("Language")
        shown = choice.bounding_box()["width"]
        choice.evaluate("list => list.style.cssText = 'position: fixed; max-inline-size: none'")
        assert shown == pytest.approx(choice.bounding_box()["width"], abs=0.5)
