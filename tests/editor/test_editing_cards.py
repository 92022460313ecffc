"""Each change to a card touches its own lines, and the card keeps its id and translations."""

import io

import openpyxl
import pytest

import rankprint
from tests.editor.support import Refused, Tab, everything_in, on_disk, photo, text_of, write


def deck(game, name, content):
    (game / "decks" / "cards.yaml").unlink()
    return write(game / "decks" / name, content)


@pytest.mark.parametrize(
    ("before", "fields", "after"),
    [
        ("  - Who?  # ask\n", {"text": "Why?"}, "  - text: Why?  # ask\n    id: who\n"),
        ("  - 'Who?'\n", {"note": "Now"}, "  - text: 'Who?'\n    note: Now\n"),
        ("  - {id: who, text: 'Who?'}\n", {"text": "It's"}, "  - {id: who, text: 'It''s'}\n"),
        ("  - {id: who, text: Who}\n", {"text": "A, b"}, '  - {id: who, text: "A, b"}\n'),
        ("  - {id: who, text: Who, count: 2}\n", {"count": "1"}, "  - {id: who, text: Who}\n"),
        (
            "  - {text: Who, tags: [a,  b]}\n",
            {"tags": "a, b, c"},
            "  - {text: Who, tags: [a,  b, c]}\n",
        ),
        ("  - note: n\n    text: Who # c\n", {"note": None}, "  - text: Who # c\n"),
        (
            "  - id: who\n    text: |\n      a\n",
            {"text": "b\nc"},
            "  - id: who\n    text: |-\n      b\n      c\n",
        ),
        (
            "  - id: who\n    TEXT:   Who\n",
            {"text": "#1: me"},
            '  - id: who\n    TEXT:   "#1: me"\n',
        ),
    ],
)
def test_only_the_cards_own_characters_change(game, before, fields, after):
    head, tail = "# Ours\nquestions:\n  - First #1 one\n\n", "  # later\n  - Tell us: last\n"
    path = deck(game, "cards.yaml", head + before + tail)
    assert Tab(game).edit("questions/who", **fields)["card"]["piece"] == "questions/who"
    assert text_of(path) == head + after + tail


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("questions.csv", 'id;Text\r\nwho;"Who?"\r\nb; B\r\n', 'id;Text\r\nwho;"A; b"\r\nb; B\r\n'),
        ("questions.csv", "text,note\nWho?,\nB,n", "text,note,id\nA; b,,who\nB,n"),
        ("questions.csv", "Question\nWell, no\nWho?\n", 'Question,id\n"Well, no"\nA; b,who\n'),
        ("questions.csv", "sep=|\ntext|note\nWho?\n", "sep=|\ntext|note|id\nA; b||who\n"),
        ("questions.tsv", "\ufefftext\tid\nWho?\twho\n", "\ufefftext\tid\nA; b\twho\n"),
        ("questions.txt", 'B\n\nWho?\n"Al" C\n', 'text\tid\nB\n\nA; b\twho\n"""Al"" C"\n'),
        ("questions.txt", "Questions\nWho?\n", "Questions\tid\nA; b\twho\n"),
    ],
)
def test_a_table_gains_only_the_column_that_keeps_the_id(game, name, before, after):
    path = deck(game, name, before)
    others = {piece: card.text for piece, card in on_disk(game).items()}
    Tab(game).edit("questions/who", text="A; b")
    assert text_of(path) == after
    assert {p: card.text for p, card in on_disk(game).items()} == others | {"questions/who": "A; b"}


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_the_encoding_stays(game, encoding):
    text = "id,text\r\na,Wer würde über Größe streiten?\r\nb,Wer ist schön müde?\r\n"
    path = deck(game, "questions.csv", text.encode(encoding))
    Tab(game).edit("questions/b", text="Wer hört früh auf?")
    assert path.read_bytes() == text.replace("ist schön müde", "hört früh auf").encode(encoding)


def test_a_code_page_that_lacks_a_letter_becomes_utf8(game):
    text = "id,text\na,Wer würde über Größe streiten?\nb,B\n"
    path = deck(game, "questions.csv", text.encode("cp1252"))
    Tab(game).edit("questions/b", text="Хто?")
    assert path.read_bytes() == text.replace(",B", ",Хто?").encode("utf-8-sig")


def test_an_edit_answers_with_the_face_that_a_fresh_editor_draws(game, tab):
    before = tab.face("questions/cook")
    face = tab.edit("questions/cook", text="Who burns toast?", note="Be honest")["face"]
    assert face["digest"] != before["digest"]
    assert face == Tab(game).face("questions/cook")
    same = tab.faces(faces=[{"piece": "questions/cook", "have": face["digest"]}])["faces"][0]
    assert "svg" not in same


def test_text_that_does_not_fit_is_an_error_and_is_still_shown(tab):
    one, other = (tab.edit("questions/cook", text=word * 300)["face"] for word in ("ab ", "cd "))
    assert [(p["severity"], p["code"]) for p in one["problems"]] == [("error", "text-overflow")]
    assert one["digest"] != other["digest"]


def test_typing_is_undone_as_one_step(game, tab):
    before = everything_in(game)
    for text in ("W", "Wh", "Why"):
        changed = tab.edit_card(piece="questions/lost", fields={"text": text}, merge="typing")
    after = everything_in(game)
    assert (changed["undo"], changed["redo"]) == ("edit_card", None)
    assert (tab.undo()["undo"], everything_in(game)) == (None, before)
    assert (tab.redo()["redo"], everything_in(game)) == (None, after)


@pytest.mark.parametrize(
    "fields",
    [{"text": ""}, {"count": "many"}, {"picture": "../secret.png"}, {"id": "x"}, {"text": "a\1"}],
)
def test_a_wrong_value_changes_nothing(game, tab, fields):
    before = everything_in(game)
    with pytest.raises(Refused, match="invalid"):
        tab.edit("questions/cook", **fields)
    assert everything_in(game) == before


def test_an_edited_card_keeps_its_translations(game):
    deck(game, "cards.yaml", "tiles:\n" + "  - {text: Bat, picture: 🦇}\n" * 2)
    tab = Tab(game)
    key = next(e["key"] for e in tab.translations(lang="de")["entries"] if e["source"] == "Bat")
    tab.translate(lang="de", key=key, forms=["Fledermaus"])
    tab.edit("tiles/bat-2", picture="🏏")
    assert [card["text"] for card in Tab(game).cards(lang="de").values()] == ["Fledermaus"] * 2
    tab.edit("tiles/bat", text="Big bat")
    entries = {e["key"]: e for e in tab.translations(lang="de")["entries"]}
    entry = entries["cards/tiles/bat/text"]
    assert (entry["state"], entry["forms"]) == ("stale", ["Fledermaus"])


def test_an_anchor_that_other_cards_share_is_not_disturbed(game):
    shared = "questions:\n  - &a {id: a, text: A, note: N}\n  - {<<: *a, id: b, text: B}\n"
    path = deck(game, "cards.yaml", shared)
    tab = Tab(game)
    with pytest.raises(Refused, match="cannot-edit"):
        tab.edit("questions/a", note="Mine")
    assert text_of(path) == shared
    tab.edit("questions/b", note=None)
    assert [card.note for card in on_disk(game).values()] == ["N", None]


def test_new_cards_join_their_kind_and_take_no_others_id(game, tab):
    added = tab.add_cards(kind="questions", cards=[{"text": "Cook"}, {"text": "Tell us: why"}])
    assert [card["id"] for card in added["cards"]] == ["cook-2", "tell-us-why"]
    lines = '  - {text: Cook, id: cook-2}\n  - "Tell us: why"\ntiles:\n'
    assert lines in text_of(game / "decks" / "cards.yaml")


def test_new_cards_join_a_table(game):
    path = deck(game, "list.csv", "kind;text\r\nquestion;A")
    Tab(game).add_cards(kind="questions", cards=[{"text": "B;", "note": "n"}])
    assert text_of(path) == 'kind;text;note\r\nquestion;A\r\nquestions;"B;";n\r\n'


def test_pasting_lines_and_cells(game, tab):
    lines = "\r\n".join(f"Question {n}?" for n in range(50)) + "\r\n\r\n"
    assert len(tab.paste_cards(kind="questions", text=lines)["cards"]) == 50
    tab.paste_cards(kind="tiles", text="Dog\t🐕\nCat\t🐈\n")
    tab.paste_cards(kind="tiles", text="Picture\tText\tCount\n🐝\tBee\t3\n")
    cards = on_disk(game)
    assert (cards["tiles/cat"].picture.written, cards["tiles/bee"].count) == ("🐈", 3)


@pytest.mark.parametrize(
    "marks",
    [
        ("1.\t", "2.\t"),
        ("•\t", "o\t"),
        ("1) ", "2) "),
        ("- ", "  - "),
        ("", "\t"),
        ("I.\t", "II.\t"),
        ("A)\t", "B)\t"),
        ("\uf0b7\t", "\uf0a7\t"),
        ("7. ", "8. "),
    ],
    ids=range(9),
)
def test_a_pasted_list_loses_its_bullets_and_numbers(empty, marks):
    Tab(empty).paste_cards(kind="questions", text="{}Who snores?\n{}Who sings?".format(*marks))
    cards = [(card.text, card.note) for card in on_disk(empty).values()]
    assert cards == [("Who snores?", None), ("Who sings?", None)]


@pytest.mark.parametrize(
    ("kind", "text", "texts"),
    [
        ("flashcards", "1.\terste\n2.\tzweite", ["1.", "2."]),
        ("flashcards", "1.\tHund\tdog\n2.\tKatze\tcat", ["Hund", "Katze"]),
        ("themes", "o gato\no cão", ["o gato", "o cão"]),
        ("themes", "1. Mai\nOstern", ["1. Mai", "Ostern"]),
        ("themes", "1. Mai\n3. Oktober", ["1. Mai", "3. Oktober"]),
        ("themes", "Week 3\n1.\tBig\n2.\tSmall", ["Week 3", "Big", "Small"]),
        ("themes", '"Red\r\nand ""blue"""\r\nGreen\r\n', ['Red\nand "blue"', "Green"]),
        ("themes", "1. Mai\tLabour Day\n2. Juni\tRepublic Day", ["1. Mai", "2. Juni"]),
        ("themes", '"Weird" Al\tSinger\n"Go"\tOrder', ['"Weird" Al', '"Go"']),
        ("themes", '"Say ""hi"""\tOrder', ['Say "hi"']),
        ("themes", "1.\tBig\n1.1.\tHuge\n2.\tSmall", ["Big", "Huge", "Small"]),
        ("themes", '"To be"\n"Or not"', ['"To be"', '"Or not"']),
    ],
)
def test_what_only_looks_like_a_list_is_pasted_whole(empty, kind, text, texts):
    Tab(empty).paste_cards(kind=kind, text=text)
    assert [card.text for card in on_disk(empty).values()] == texts


def test_a_paste_is_previewed_as_it_will_be_read(empty):
    read = Tab(empty).read_paste(kind="tiles", text="Picture\tText\n🐝\tBee\n🐈\tCat\n")
    assert read == {"count": 2, "first": {"picture": "🐝", "text": "Bee"}}


def test_a_pasted_cell_with_no_field_is_refused_and_not_lost(empty):
    text = "Bee\t🐝\tBuzzes\t\nCat\t🐈\tPurrs\tMiaow"
    with pytest.raises(Refused, match='such as "Miaow"'):
        Tab(empty).paste_cards(kind="tiles", text=text)


def test_a_bulk_edit_is_one_step(game, tab):
    before = everything_in(game)
    edits = [{"piece": piece, "fields": {"tags": "fun"}} for piece in tab.cards()]
    assert {tuple(card["tags"]) for card in tab.edit_cards(edits=edits)["cards"]} == {("fun",)}
    assert {card.tags for card in on_disk(game).values()} == {("fun",)}
    tab.undo()
    assert everything_in(game) == before


def test_deleting_leaves_the_comments_around(game):
    path = deck(
        game, "cards.yaml", "questions:\n  # one\n  - A\n  # two\n  - text: B\n    note: n\n  - C"
    )
    Tab(game).delete_cards(pieces=["questions/b", "questions/c"])
    assert text_of(path) == "questions:\n  # one\n  - A\n  # two"


def test_ticking_built_in_cards_out_and_in(edition):
    tab, before = Tab(edition), everything_in(edition)
    cards = tab.cards()
    themes = [piece for piece in cards if piece.startswith("themes/")]
    tab.include_cards(pieces=["tiles/cat", *themes], included=False)
    assert text_of(edition / "game.yaml").endswith("drop:\n  - tiles/cat\n  - themes\n")
    assert list(tab.cards()) == list(cards)
    assert (tab.cards()["tiles/cat"]["included"], bool(tab.face("tiles/cat")["svg"])) == (
        False,
        True,
    )
    tab.include_cards(pieces=themes[:1], included=True)
    assert [piece for piece in on_disk(edition) if piece.startswith("themes/")] == themes[:1]
    tab.include_cards(pieces=["tiles/cat", *themes], included=True)
    assert everything_in(edition) == before


@pytest.mark.slow
def test_rewording_a_built_in_card_in_the_games_language(edition):
    write(edition / "game.yaml", "extends: ranking\nlanguage: de\n")
    tab = Tab(edition)
    assert tab.cards()["tiles/cat"]["fields"] == {"text": "Katze", "picture": "🐈"}
    card = tab.edit("tiles/cat", note="Minka")["card"]
    assert (card["own"], card["reworded"], next(iter(tab.cards()))) == (True, True, "tiles/cat")
    cat = on_disk(edition)["tiles/cat"]
    assert (cat.text, cat.note, cat.bundled) == ("Katze", "Minka", False)
    tab.restore_card(piece="tiles/cat")
    assert on_disk(edition)["tiles/cat"].bundled


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.yaml", "tiles:\n  - {text: Bo, picture: 🐻}\nthemes:\n  - Cosy\n"),
        ("tiles.csv", "text,picture\nBo,🐻\n\n"),
        ("themes.txt", "Cosy"),
    ],
)
def test_after_rewording_the_editor_shows_what_the_files_say(edition, name, content):
    write(edition / "decks" / name, content)
    tab = Tab(edition)
    mine = next(iter(tab.cards()))
    theme = next(
        piece for piece, c in tab.cards().items() if c["kind"] == "themes" and not c["own"]
    )
    for piece in ("tiles/cat", theme, mine, "tiles/cat", theme):
        tab.edit(piece, text=tab.cards()[piece]["text"] + "!")
    assert tab.cards() == Tab(edition).cards()
    assert on_disk(edition)["tiles/cat"].text == "Cat!!"


def test_more_copies_of_a_built_in_card_stay_translated(edition):
    tab = Tab(edition)
    tab.edit("tiles/cat", count="3")
    cat = tab.cards(lang="fr")["tiles/cat"]
    assert (cat["text"], cat["count"], cat["problems"]) == ("Chat", 3, [])


def test_a_photo_becomes_a_card_that_can_be_cropped(game, tab):
    card = tab.add_picture(photo(), name="Uncle_Bo.JPG", kind="tiles")["cards"][0]
    assert card["fields"] == {"text": "Uncle Bo", "picture": "pictures/Uncle-Bo.jpg"}
    assert (game / "pictures" / "Uncle-Bo.jpg").read_bytes() == photo()
    assert tab.edit(card["piece"], focus="30%,20%")["card"]["fields"]["focus"] == "30%,20%"
    assert on_disk(game)[card["piece"]].picture.focus == (0.3, 0.2)
    assert (
        tab.add_picture(photo("red"), name="uncle-bo.jpg")["picture"] == "pictures/uncle-bo-2.jpg"
    )
    assert len(tab.pictures()["pictures"]) == 2
    whole = tab.picture(picture="pictures/Uncle-Bo.jpg")
    assert (whole["width"], whole["height"], "data:image" in whole["svg"]) == (600, 400, True)
    with pytest.raises(Refused, match="invalid"):
        tab.add_picture(b"no picture", name="a.png")


def test_a_new_photo_is_not_cropped_like_the_old_one(game):
    tab = Tab(game)
    piece = tab.add_picture(photo(), name="Bo.jpg", kind="tiles")["cards"][0]["piece"]
    tab.edit(piece, focus="bottom")
    assert tab.edit(piece, text="Uncle Bo")["card"]["fields"]["focus"] == "50%,100%"
    tab.edit(piece, picture=tab.add_picture(photo("red"), name="Al.jpg")["picture"])
    assert on_disk(game)[piece].picture.focus is None


def test_a_photo_on_a_built_in_character_keeps_its_translations_and_no_portrait(tmp_path):
    write(tmp_path / "game.yaml", "extends: rankster\n")
    tab = Tab(tmp_path)
    tab.edit("characters/cleopatra", picture=tab.add_picture(photo(), name="Bo.jpg")["picture"])
    assert list(everything_in(tmp_path / "pictures")) == ["Bo.jpg"]
    assert rankprint.check(tmp_path, lang="de", card="characters/cleopatra").diagnostics == ()


def test_a_card_in_a_folder_of_photos_is_renamed_and_deleted_with_no_loss(game):
    write(game / "decks" / "photos" / "Bo.jpg", photo())
    write(game / "decks" / "photos" / "Al.jpg", photo("red"))
    tab, before = Tab(game), everything_in(game)
    tab.edit("tiles/bo", text="Uncle Bo")
    tab.delete_cards(pieces=["tiles/al"])
    cards = on_disk(game)
    assert (cards["tiles/bo"].text, "tiles/al" in cards) == ("Uncle Bo", False)
    assert (game / "pictures" / "Al.jpg").read_bytes() == photo("red")
    tab.undo(), tab.undo()
    assert everything_in(game) == before


def workbook(*rows):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(stream)
    return stream.getvalue()


def test_a_workbook_is_never_rewritten(game):
    data = workbook(["Question", "Count"], ["Who?", 2], ["Why: not", None])
    path, tab = deck(game, "class.xlsx", data), Tab(game)
    before = {piece: (card.text, card.count) for piece, card in on_disk(game).items()}
    assert tab.cards()["questions/who"]["read_only"]
    with pytest.raises(Refused, match="read-only"):
        tab.edit("questions/who", text="Me")
    assert path.read_bytes() == data
    assert tab.copy_deck(file="decks/class.xlsx")["file"] == "decks/class.yaml"
    assert (game / "originals" / "class.xlsx").read_bytes() == data
    assert {piece: (card.text, card.count) for piece, card in on_disk(game).items()} == before
    assert tab.edit("questions/who", text="Me")["card"]["text"] == "Me"


def test_title_cover_dedication_and_scoring(game, tab):
    values = {"title": "Gran: 80", "cover": "🎂", "dedication": "For Gran"}
    edits = [{"path": [key], "value": value} for key, value in values.items()]
    edits += [{"path": ["scoring", "columns"], "value": [{"name": "Debts", "each": -1}]}]
    assert tab.set_game(edits=edits)["problems"] == []
    assert text_of(game / "game.yaml") == (
        'title: "Gran: 80"\nlanguage: en\ncover: 🎂\ndedication: For Gran\n'
        "scoring:\n  columns: [{name: Debts, each: -1}]\n"
    )
    assert rankprint.check(game).ok
    assert (tab.game()["title"], "score-pad/score-pad" in tab.cards()) == ("Gran: 80", True)
    (wrong,) = tab.set_game(edits=[{"path": ["scoring", "rounds"], "value": "x"}])["problems"]
    assert wrong["place"] == "game.yaml:7"


@pytest.mark.parametrize(
    ("query", "lang", "first"), [("octopus", "en", "🐙"), ("KÄSE", "de", "🧀"), ("dog", "uk", "🐕")]
)
def test_emoji_are_found_by_name(tab, query, lang, first):
    found = tab.emoji(query=query, lang=lang, limit=3)["emoji"]
    assert (found[0]["emoji"], found[0]["svg"][:4]) == (first, "<svg")
    assert len(tab.emoji(query="")["emoji"]) == 48


def test_a_list_of_pairs_is_copied_to_be_edited(game):
    deck(game, "flashcards.txt", "Hund\tdog\nKatze\tcat\n")
    tab = Tab(game)
    assert tab.cards()["flashcards/hund"]["read_only"]
    tab.copy_deck(file="decks/flashcards.txt")
    tab.edit("flashcards/hund", answer="hound")
    assert [card.extra["answer"] for card in on_disk(game).values()] == ["hound", "cat"]


def test_a_bad_row_keeps_no_other_from_being_edited_or_deleted(game):
    path = deck(game, "questions.csv", "id,text\na,A\nb,B, cut\nc,C\n")
    tab = Tab(game)
    tab.edit("questions/a", text="Fine")
    tab.delete_cards(pieces=["questions/c"])
    assert (text_of(path), list(tab.cards())) == ("id,text\na,Fine\nb,B, cut\n", ["questions/a"])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("all.txt", "Questions\nWho?\nWhy?\n\nThemes\nCosy\nLoud\n"),
        ("all.csv", "Question,Note\nWho?,n\nWhy?\n\nTheme,Note\nCosy,n\nLoud\n"),
    ],
)
def test_a_file_of_several_sections(game, name, content):
    deck(game, name, content)
    tab, expected = Tab(game), {}
    for piece in ("themes/loud", "questions/who", "themes/cosy", "questions/why"):
        expected[piece] = tab.edit(piece, text=f"Not {piece}")["card"]["text"]
    expected["questions/new"] = tab.add_cards(kind="questions", cards=[{"text": "New"}])["cards"][
        0
    ]["text"]
    assert {piece: card.text for piece, card in on_disk(game).items()} == expected
