"""Translating beside the live card."""

import polib
import pytest
from playwright.sync_api import expect

from tests.editor.page.steps import expect_drawn, press, soon

pytestmark = pytest.mark.slow


def translations(path):
    entries = polib.pofile(str(path)).translated_entries()
    return {entry.msgid: entry.msgstr or list(entry.msgstr_plural.values()) for entry in entries}


def test_translates_into_a_new_right_to_left_language(visit, game):
    page = visit(game, "game=party&view=translate")
    press(page, "Add a language")
    page.get_by_label("Translate into").select_option("fa")
    press(page.get_by_role("dialog"), "Add a language")
    page.get_by_role("button", name="Who is the best cook?").click()
    field, face = page.locator(".desk textarea"), page.get_by_alt_text("Card", exact=True)
    expect(field).to_have_attribute("dir", "rtl")
    expect_drawn(face)
    before = face.get_attribute("src"), page.get_by_role("progressbar").evaluate("bar => bar.value")
    field.fill("بهترین آشپز کیست؟")
    expect(face).not_to_have_attribute("src", before[0])
    assert page.get_by_role("progressbar").evaluate("bar => bar.value") > before[1]
    field.press("Enter")
    expect(page.locator(".source")).to_contain_text("Who would get lost?")
    page.keyboard.insert_text("چه کسی گم می‌شود؟")
    wanted = {
        "Who is the best cook?": "بهترین آشپز کیست؟",
        "Who would get lost?": "چه کسی گم می‌شود؟",
    }
    soon(page, lambda: translations(game / "locales" / "fa.po"), wanted)


def test_a_plural_has_a_field_for_each_form(visit, edition):
    page = visit(edition, "game=ours&view=translate&into=pl&q={count}")
    page.locator(".text-row").first.click()
    fields = page.locator(".desk textarea")
    expect(fields).to_have_count(3)
    expect(page.get_by_label("For 2, 3, 4")).to_be_visible()
    forms = ["{count} punkt", "{count} punkty", "{count} punktów"]
    for at, form in enumerate(forms):
        fields.nth(at).fill(form)
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    assert list(translations(edition / "locales" / "pl.po").values()) == [forms]
