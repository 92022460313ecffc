"""The twenty shipped editions, read from their catalogues, their PDFs and the phone page."""

import re
import unicodedata
from collections import Counter
from functools import cache

import polib
import pytest

import rankprint
from rankprint.load import bundled
from tests.content.support import PAPERS, qr_codes, run_json, squeezed
from tests.helper.games import COOP, PAD, RANKING, TEAMS
from tests.helper.screens import every_screen
from tests.helper.support import phone, serving
from tests.pdf_tools import inside, open_pdf

pytestmark = pytest.mark.slow

LATIN = ("de", "es", "fr", "pt-BR")
OTHER_SCRIPTS = ("uk", "ar", "hi", "ja", "zh-Hans")
TRANSLATED = (*LATIN, *OTHER_SCRIPTS)
TYPED_NAMES = re.findall(r"[A-Z]\w+", str([COOP, PAD, RANKING, TEAMS]))
# Names that stay as they are in every language.
NAMES = re.compile(
    r"https?://\S*|#game=\S*|game=\S*|lang=\S*|openmoji\.org|creative\S*|rankprint\s+serve|rankprint|Ranking"
    r"|Rankster|OpenMoji|CC\s+BY-\s?SA|SIL\s+Open\s+Font\s+License|Stefan\s+Dorra|Ralf\s+zur\s+Linde"
    r"|Hans\s+im\s+Glück|La\s+Mame\s+Games|Wi-?\s?Fi|BG\s+Stats|Winnie\s+the\s+Pooh",
    re.IGNORECASE,
)
# PDFium reverses the Latin words of a right-to-left page, so there the names come apart.
SCATTERED_NAMES = {
    *("http", "local", "game", "lang", "serve", "org", "openmoji", "creativecommons", "licenses"),
    *("Open", "Font", "License", "Hans", "Mame", "Games"),
}
# The commonest English words that are no word of German, Spanish, French or Portuguese.
ENGLISH = {
    *("the", "and", "of", "to", "is", "you", "your", "who", "whose", "would", "with"),
    *("that", "this", "from", "each", "round", "rounds", "player", "players", "card", "cards"),
    *("tile", "tiles", "sheet", "judge", "guess", "right", "wrong", "rules", "game", "print"),
}


def english_in(text, language, allowed=()):
    words = set(re.findall(r"[^\W\d_]+", NAMES.sub(" ", text))) - set(allowed)
    if language in LATIN:
        return {word for word in words if word.lower() in ENGLISH}
    found = set(re.findall(r"[A-Za-z]*[a-z]{3,}", " ".join(words)))
    return found - SCATTERED_NAMES if language == "ar" else found


@cache
def cards_of(game, language):
    return {(c["kind"], c["id"]): c for c in run_json("list", game, "--lang", language)["cards"]}


def letters(text):
    """PDFium's order of marks and of right-to-left lines is its own affair."""
    return Counter(c for c in unicodedata.normalize("NFD", text) if c.isalnum())


def test_both_games_list_the_ten_languages():
    for game in run_json("list")["games"]:
        assert sorted(game["languages"]) == sorted(["en", *TRANSLATED])


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", bundled.GAMES)
@pytest.mark.parametrize("language", TRANSLATED)
def test_an_edition_builds_whole_with_no_diagnostic_and_no_english(language, game, paper, tmp_path):
    result = rankprint.build(game, lang=language, paper=paper, output=tmp_path)
    assert result.diagnostics == ()
    (file,) = result.files
    assert file.pages <= {"ranking": 16, "rankster": 28}[game]
    cards = cards_of(game, language)
    with open_pdf(file.path) as pdf:
        assert english_in(pdf.all_text(), language) == set()
        for face in file.pieces:
            chars = pdf.chars(face.page, face.box_mm)
            assert all(inside(char.box, face.box_mm, 2.95) for char in chars), face
            if card := cards.get((face.kind, face.id)):
                printed = letters(pdf.text(face.page, face.box_mm))
                assert printed == letters(card["text"] + (card["note"] or "")), face
            if face.kind == "score-card":
                (address,) = qr_codes(pdf.render(face.page, 150, face.box_mm))
                assert address == f"http://rankprint.local:8765/#game={game}&lang={language}"


@pytest.mark.parametrize("language", TRANSLATED)
def test_backs_the_box_and_small_cards_fit_too_and_every_text_is_ready(language):
    for options in ({"backs": "duplex", "tuck_box": True}, {"card_size": "mini"}):
        result = rankprint.check(lang=language, **options)
        assert result.diagnostics == ()
        assert [edition.translated for edition in result.editions] == [
            edition.texts for edition in result.editions
        ]


@pytest.mark.parametrize("language", TRANSLATED)
def test_local_characters_are_swapped_in_and_deck_sizes_stay(language):
    def sizes(cards, tag=None):
        return Counter(kind for (kind, _), c in cards.items() if tag in (None, *c["tags"]))

    for game in bundled.GAMES:
        english, local = cards_of(game, "en"), cards_of(game, language)
        assert sizes(local) == sizes(english)
        assert sizes(local, "starter") == sizes(english, "starter")
        assert min(sizes(local, "kids").values()) >= 50
    added = cards_of("rankster", language).keys() - cards_of("rankster", "en").keys()
    assert sum(kind == "characters" for kind, _ in added) >= 8


@pytest.mark.parametrize("language", TRANSLATED)
def test_catalogues_say_who_made_them_and_copy_no_sentence(language):
    folders = [bundled.LOCALES, *(bundled.CONTENT / game / "locales" for game in bundled.GAMES)]
    for folder in folders:
        catalogue = polib.pofile(str(folder / f"{language}.po"), encoding="utf-8")
        assert "model-translated" in catalogue.header.lower()
        assert catalogue.percent_translated() == 100
        for entry in catalogue.translated_entries():
            is_sentence = len(re.findall(r"(?<![{\w])[a-z]{2,}\b", NAMES.sub("", entry.msgid))) > 1
            for text in (entry.msgstr, *entry.msgstr_plural.values()):
                assert not (is_sentence and squeezed(text) == squeezed(entry.msgid)), entry.msgctxt


@pytest.fixture(scope="module")
def served():
    with serving() as address:
        yield address


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_screen_of_the_helper_is_in_the_language_of_the_qr_code(language, browser, served):
    shown = """() => {
        const copy = document.body.cloneNode(true);
        for (const unseen of copy.querySelectorAll("script,style,noscript,option")) unseen.remove();
        const labels = [...copy.querySelectorAll("[aria-label]")].map((e) => e.ariaLabel);
        const walker = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
        while (walker.nextNode()) labels.push(walker.currentNode.data);
        return labels.join(" ");
    }"""
    with phone(browser, viewport={"width": 320, "height": 568}) as page:
        for screen in every_screen(page, f"{served}#game=ranking&lang={language}"):
            root = page.locator("html")
            assert root.get_attribute("lang") == language, screen
            assert root.get_attribute("dir") == ("rtl" if language == "ar" else "ltr")
            assert english_in(page.evaluate(shown), language, TYPED_NAMES) == set(), screen
            assert root.evaluate("root => root.scrollWidth") <= 320, screen


def test_the_search_for_english_finds_it():
    assert english_in("Wer ist der beste Babysitter? Who knows.", "de") == {"Who"}
    assert english_in("Ranking の Tower", "ja") == {"Tower"}


def test_a_mirrored_track_keeps_each_minus_sign_before_its_number(tmp_path):
    (file,) = rankprint.build("ranking", lang="ar", only="track", output=tmp_path).files
    with open_pdf(file.path) as pdf:
        chars = pdf.chars(file.pieces[1].page, file.pieces[1].box_mm)
    row = next(char.centre[1] for char in chars if char.text == "−")
    in_row = sorted((char.centre[0], char.text) for char in chars if abs(char.centre[1] - row) < 3)
    assert "".join(text for _, text in in_row) == "−4−3−2−1"
