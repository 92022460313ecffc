import subprocess
import sys

import pytest

from rankprint.diagnostics import Place, Report
from rankprint.load.message_files import own_messages
from rankprint.model.messages import Message
from rankprint.translation.helper_words import helper_wordings
from rankprint.translation.localise import completeness, languages_of
from rankprint.translation.placeholders import placeholder_fault
from rankprint.translation.plural_forms import plural_rule_of
from tests.translation.support import (
    edit,
    edition,
    fill,
    loaded,
    make_game,
    opened,
    summary,
    texts,
    update,
    write,
)

DECK = """\
characters:
  - {id: moses, text: Moses, note: Parted the sea}
  - {id: gran, text: Gran, translate: false}
questions:
  - {id: snore, text: "Who snores?"}
  - "007"
"""
POLISH = ["PL Moses", "Gran", "PL Who snores?", "007"]
SWAP = "drop: [characters/moses]\ncharacters: [{id: lem, text: Lem}]\n"


@pytest.fixture
def party(tmp_path):
    return make_game(tmp_path / "party", DECK)


@pytest.fixture
def catalogue(party):
    return fill(update(party))


def child_of(party, deck="questions: []", settings=""):
    return make_game(party.parent / "child", deck, f"extends: ../party\n{settings}")


def test_cards_and_words_are_translated_and_point_at_the_catalogue(party, catalogue):
    line = edit(catalogue, "Parted the sea", msgstr="Rozdzielił {morze}")
    game, problems = edition(party, "PL")
    assert (problems, game.language) == ((), "pl")
    assert [card.text for card in game.cards] == POLISH
    moses = game.cards[0]
    assert (moses.note, moses.language) == ("Rozdzielił {morze}", "pl")
    assert moses.place_of("note") == Place(str(catalogue), line)
    assert game.words.say(game.title).text == "PL Party"
    assert game.words.say(own_messages("sheets")["page"], {"number": 3}).text == "PL Page 3"


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"msgstr": " "}, "missing-translation"),
        ({"flags": ["fuzzy"]}, "stale-translation"),
        ({"msgid": "Who snored?"}, "stale-translation"),
    ],
)
def test_an_unfit_entry_is_an_error_at_its_line_and_a_draft_marks_it(
    party, catalogue, change, code
):
    line = edit(catalogue, "Who snores?", **change)
    assert summary(edition(party)[1]) == [("error", code, line)]
    game, problems = edition(party, draft=True)
    assert summary(problems) == [("warning", code, line)]
    assert [card.text for card in game.cards if card.untranslated] == ["Who snores?"]


def test_a_broken_placeholder_is_never_printed(party, catalogue):
    line = edit(catalogue, "sheets/page", msgstr="Strona {numer}")
    game, problems = edition(party, draft=True)
    assert summary(problems) == [("warning", "broken-placeholder", line)]
    said = game.words.say(own_messages("sheets")["page"], {"number": 3})
    assert (said.text, said.untranslated) == ("Page 3", True)


@pytest.mark.parametrize(
    ("language", "forms", "fault"),
    [
        ("de", ["Eine für {name}", "{count} für {name}"], None),
        ("de", ["Eine für {name}", "Viele für {name}"], "plural form 1 lacks {count}"),
        ("de", ["Eine", "{count} für {name}"], "plural form 0 lacks {name}"),
        ("de", ["{name}}", "{count} {name}"], "plural form 0 has a brace"),
        ("de", ["{name} {x}", "{count} {name}"], "plural form 0 has {x}"),
        ("uk", ["{name}", "{count} {name}", "{count} {name}"], "plural form 0 lacks {count}"),
        ("ar", ["{name}"] * 3 + ["{count} {name}"] * 3, None),
    ],
)
def test_only_a_form_for_one_number_may_leave_out_the_count(language, forms, fault):
    message = Message("k", "One for {name}", Place("x"), plural="{count} for {name}")
    found = placeholder_fault(message, forms, plural_rule_of(language))
    assert found is None if fault is None else found[0].startswith(fault)


SPELLS = """\
name: Spells
fields: {effect: text, cost: value}
front:
  label: {text: Magic}
  effect: {text: {field: effect}}
"""


def test_a_layouts_text_fields_are_translated_and_its_values_are_not(tmp_path):
    make_game(tmp_path, "spells: [{text: Zap, effect: Lose a turn, cost: two}]")
    catalogue = fill(update(write(tmp_path, {"layouts/spells.yaml": SPELLS})))
    game, problems = edition(tmp_path)
    assert (problems, game.cards[0].extra) == ((), {"effect": "PL Lose a turn", "cost": "two"})
    assert game.cards[0].place_of("effect").file == str(catalogue)
    assert game.words.say(game.layouts["spells"].name).text == "PL Spells"


def test_a_restyled_layout_keeps_the_translation_of_unchanged_words(party):
    make_game(party, "spells: [Zap]")
    fill(update(write(party, {"layouts/spells.yaml": SPELLS})))
    child = write(child_of(party), {"layouts/spells.yaml": SPELLS.replace("Magic", "Sorcery")})
    game, (found,) = edition(child)
    assert (found.code, found.file) == ("missing-translation", str(child / "layouts/spells.yaml"))
    assert game.words.say(game.layouts["spells"].name).text == "PL Spells"


def test_a_card_with_no_entry_is_an_error_at_its_source(party, catalogue):
    make_game(party, DECK + "  - Who is new?\n")
    (found,) = edition(party)[1]
    assert (found.code, found.line) == ("missing-translation", 7)
    assert "rankprint translate" in found.hint


def test_cards_that_are_not_printed_do_not_block(party, catalogue):
    edit(catalogue, "Moses", msgstr="")
    assert edition(party, wanted=lambda card: card.kind == "questions")[1] == ()
    assert len(edition(party, wanted=lambda card: card.id == "moses")[1]) == 1


def test_a_damaged_catalogue_is_the_only_error_even_in_a_draft(party):
    write(party, {"locales/pl.po": 'msgid "a"\nmsgstr "b\n'})
    assert summary(edition(party, draft=True)[1]) == [("error", "bad-catalogue", 2)]


def test_a_region_falls_back_entry_by_entry(party, catalogue):
    assert texts(party, "pl_lt") == POLISH
    regional = update(party, "pl-LT")
    edit(regional, "Moses", msgstr="Mojżesz")
    regional.rename(regional.with_name("pl_LT.po"))
    assert texts(party, "pl-LT") == ["Mojżesz", *POLISH[1:]]
    assert texts(party, "pl") == POLISH


def test_two_files_for_one_language_are_refused(party):
    write(party, {"locales/pl_PL.po": "", "locales/pl-PL.po": ""})
    assert [found.code for found in edition(party, "pl-PL")[1]] == ["duplicate-language"]


def test_an_unknown_language_lists_the_known(party, catalogue):
    assert languages_of(loaded(party)) == ["en", "pl"]
    for language in ("cs", "Polish"):
        (found,) = edition(party, language)[1]
        assert found.code == "unknown-language"
        assert found.message.endswith("it has en, pl")


def test_a_language_swaps_cards(party):
    write(party, {"locales/pl.yaml": SWAP})
    catalogue = fill(update(party))
    assert not {"Moses", "Lem"} & {entry.msgid for entry in opened(catalogue)}
    assert texts(party) == ["Gran", "Lem", *POLISH[2:]]
    assert texts(party, "en")[0] == "Moses"
    write(party, {"locales/pl.yaml": "drop: [characters/mozes]"})
    assert "moses" in next(d.hint for d in edition(party)[1] if d.file.endswith("pl.yaml"))


@pytest.mark.parametrize(
    ("settings", "deck", "characters"),
    [
        ("", "questions: []", ["Gran", "Lem"]),
        ("drop: [characters/moses]", "questions: []", ["Gran", "Lem"]),
        ("drop: [characters]", "characters: [Ola]", ["Ola"]),
        ("drop: [characters/moses]", "characters: [{id: moses, text: M}]", ["Gran", "Lem", "M"]),
        ("", "characters: [{id: lem, text: Mój Lem}]", ["Gran", "Mój Lem"]),
    ],
)
def test_inherited_swaps_leave_the_childs_choices_alone(party, settings, deck, characters):
    write(party, {"locales/pl.yaml": SWAP})
    fill(update(party))
    game, problems = edition(child_of(party, deck, f"language: pl\n{settings}"))
    assert problems == ()
    assert [card.text for card in game.cards if card.kind == "characters"] == characters


def test_a_child_inherits_and_overrides(party, catalogue):
    child = child_of(party, "questions: [Who is late?]")
    own = fill(update(child), "OWN")
    assert [entry.msgid for entry in opened(own)] == ["Who is late?"]
    edit(update(child, everything=True), "Moses", msgstr="Mojżesz")
    assert texts(child) == ["Mojżesz", *POLISH[1:], "OWN Who is late?"]


def test_a_redefined_id_does_not_inherit_a_translation(party, catalogue):
    deck = "characters: [{id: moses, text: Moses, note: Played basketball}]"
    game, problems = edition(child_of(party, deck, "drop: [characters/moses]"))
    assert [found.code for found in problems] == ["missing-translation"] * 2
    assert next(card.text for card in game.cards if card.id == "moses") == "Moses"


def test_a_deck_in_an_unshipped_language_has_english_labels(tmp_path):
    write(tmp_path, {"talia.yaml": "language: pl\nquestions: [Kto chrapie?]"})
    game, problems = edition(tmp_path / "talia.yaml")
    said = game.words.say(own_messages("sheets")["page"], {"number": 3})
    assert (problems, said.text, said.untranslated) == ((), "Page 3", False)


def test_a_text_file_is_in_the_language_that_is_asked_for(tmp_path):
    write(tmp_path, {"questions.txt": "誰がいびきをかく？\n"})
    game, problems = edition(tmp_path / "questions.txt", "ja")
    assert (problems, game.language, game.cards[0].language) == ((), "ja", "ja")


def test_a_built_in_game_is_not_mixed_into_an_unshipped_language(tmp_path):
    own = make_game(tmp_path, "questions: [Kto chrapie?]", "language: pl\nextends: rankster")
    problems = edition(own)[1]
    assert {found.code for found in problems} == {"missing-translation"}
    assert len(problems) < 10
    assert edition(own, wanted=lambda card: not card.bundled, rulebook=False)[1] == ()


@pytest.mark.slow
def test_a_gap_in_the_helper_warns_and_counts(tmp_path):
    own = write(tmp_path, {"game.yaml": "extends: rankster"})
    catalogue = fill(update(own))
    translated, total = completeness(loaded(own), "pl")
    assert translated == total == len(opened(catalogue))
    assert completeness(loaded(own), "en") == (total, total)
    first, second, *_ = (m for m in own_messages("helper").values() if not m.plural)
    line = edit(catalogue, first.key, msgstr="")
    assert summary(edition(own)[1]) == [("warning", "missing-translation", line)]
    assert completeness(loaded(own), "pl") == (total - 1, total)
    wordings = helper_wordings([str(own)], Report())
    said = [wordings["pl"].say(message).text for message in (first, second)]
    assert said == [first.text, f"PL {second.text}"]
    assert wordings["en"].say(second).text == second.text
    assert "pl" not in helper_wordings([], Report())


@pytest.mark.slow
def test_plurals_follow_the_catalogue(tmp_path):
    own = write(tmp_path, {"game.yaml": "extends: rankster"})
    catalogue = fill(update(own))
    game, _ = edition(own)
    message = next(message for message in own_messages("helper").values() if message.plural)
    forms = [game.words.say(message, {"count": count}).text[:3] for count in (1, 3, 12, 22)]
    assert forms == ["PL0", "PL1", "PL2", "PL1"]
    line = edit(catalogue, message.key, msgstr_plural={0: message.text, 1: message.plural, 2: ""})
    assert summary(edition(own)[1]) == [("warning", "missing-translation", line)]
    line = edit(catalogue, message.key, msgstr_plural=dict.fromkeys(range(4), message.plural))
    assert summary(edition(own)[1]) == [("error", "bad-plural", line)]


def test_an_edition_never_imports_babel(party, catalogue):
    script = (
        "import sys; from rankprint.diagnostics import Report as R;"
        "from rankprint.game import resolve as r; from rankprint.translation import localise as l;"
        "game = l.localise(r.load_game(sys.argv[1], R()), 'pl', R());"
        "print(game.cards[0].text, 'babel' in sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script, party], capture_output=True, check=True)
    assert run.stdout.strip() == b"PL Moses False"
