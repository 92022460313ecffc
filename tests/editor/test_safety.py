"""Nothing is lost or overwritten, and nothing is written outside the folder."""

import errno
import os
from pathlib import Path

import pytest

from tests.editor.support import Refused, Tab, edit, everything_in, on_disk, photo, text_of, write


def test_a_change_from_outside_is_seen_and_never_overwritten(game, tab):
    path = game / "decks" / "cards.yaml"
    tab.edit("questions/cook", text="Ours")
    assert not tab.poll()["outdated"]
    edit(path, "Ours", "Theirs")
    assert tab.poll()["outdated"]
    for change in (lambda: tab.edit("questions/cook", text="Ours again"), tab.undo):
        with pytest.raises(Refused, match="conflict"):
            change()
    assert "Theirs" in text_of(path)
    assert tab.set_game(edits=[{"path": ["title"], "value": "Another file"}])["outdated"]
    assert tab.cards()["questions/cook"]["text"] == "Theirs"
    assert not tab.edit("questions/cook", text="Agreed")["outdated"]


def test_a_second_tab_is_seen_and_never_overwritten(game, tab):
    other = Tab(tab.editor)
    other.edit("questions/cook", text="Theirs")
    assert (tab.poll()["outdated"], tab.poll()["undo"], other.poll()["outdated"]) == (
        True,
        None,
        False,
    )
    with pytest.raises(Refused, match="conflict"):
        tab.edit("questions/cook", text="Ours")
    assert tab.cards()["questions/cook"]["text"] == on_disk(game)["questions/cook"].text == "Theirs"


def test_a_second_editor_is_never_overwritten(game, tab):
    Tab(game).edit("questions/cook", text="Theirs")
    with pytest.raises(Refused, match="conflict"):
        tab.edit("questions/lost", text="Ours")


def test_undoing_typing_does_not_reach_past_a_change_from_outside(game, tab):
    tab.edit_card(piece="questions/cook", fields={"text": "A"}, merge="typing")
    edit(game / "decks" / "cards.yaml", "get lost", "get found")
    tab.game()
    tab.edit_card(piece="questions/cook", fields={"text": "Ab"}, merge="typing")
    tab.undo()
    assert [card.text for card in on_disk(game).values()][:2] == ["A", "Who would get found?"]


def test_a_full_disk_changes_nothing_and_the_change_can_be_made_again(edition, monkeypatch):
    tab, before, real, opened = Tab(edition), everything_in(edition), Path.open, []

    def second_is_full(path, mode="r", *args, **keywords):
        if "x" in mode and opened.append(path) is None and len(opened) == 2:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real(path, mode, *args, **keywords)

    monkeypatch.setattr(Path, "open", second_is_full)
    with pytest.raises(Refused, match=r"cannot-write.*disk is full"):
        tab.edit("tiles/cat", text="Kitten")
    assert (everything_in(edition), tab.cards()["tiles/cat"]["text"]) == (before, "Cat")
    assert tab.edit("tiles/cat", text="Kitten")["card"]["text"] == "Kitten"


@pytest.mark.skipif(os.name == "nt", reason="links and modes are those of POSIX")
def test_a_file_keeps_its_mode_and_a_link_within_the_game_stays(game):
    (game / "decks" / "cards.yaml").rename(real := game / "shared.yaml")
    (game / "decks" / "cards.yaml").symlink_to("../shared.yaml")
    real.chmod(0o600)
    tab = Tab(game)
    for text in ("One", "Two"):
        assert not tab.edit("questions/cook", text=text)["outdated"]
    assert ("Two" in text_of(real), real.stat().st_mode & 0o777) == (True, 0o600)
    assert (game / "decks" / "cards.yaml").is_symlink()


@pytest.mark.skipif(os.name == "nt", reason="links are those of POSIX")
def test_no_link_leads_a_write_or_a_zip_outside(game, tmp_path):
    outside = write(tmp_path / "outside" / "private.txt", "private").parent
    for name in ("pictures", "locales", "layouts", "fonts", "output"):
        (game / name).symlink_to(outside)
    tab, before = Tab(game), everything_in(outside)
    for change in (
        lambda: tab.add_picture(photo(), name="a.jpg"),
        lambda: tab.add_language(lang="de"),
        lambda: tab.add_kind(name="spells"),
        lambda: tab.set_style(edits=[{"path": ["font"], "value": "Rubik"}]),
        lambda: tab.picture(picture="pictures/private.txt"),
    ):
        with pytest.raises(Refused):
            change()
    tab.download_game()
    assert (everything_in(outside), b"private" in tab.bytes) == (before, False)


@pytest.mark.parametrize(
    "name", ["../../up", "/tmp/up", "..\\..\\up", "C:\\up", "nul", ".", "a\0b", "x" * 900]
)
def test_no_name_decides_the_folder(game, tab, tmp_path, name):
    picture = tab.add_picture(photo(), name=f"{name}.jpg")["picture"]
    deck = tab.add_deck(b"question\nWhy?\n", name=f"{name}.csv")["file"]
    layout = f"layouts/{tab.add_kind(name=name.replace(chr(0), '')[:99])['kind']}.yaml"
    assert [(game / file).parent.name for file in (picture, deck, layout)] == [
        "pictures",
        "decks",
        "layouts",
    ]
    assert all((game / file).is_file() for file in (picture, deck, layout))
    assert [path.name for path in tmp_path.iterdir()] == ["party"]


def test_text_stays_text(game, tab):
    text = '<script>alert("1")</script> &amp; {{ x }} =1+1'
    face = tab.edit("questions/cook", text=text)["face"]
    assert (on_disk(game)["questions/cook"].text, "<script" in face["svg"]) == (text, False)


def test_a_broken_file_is_not_written_to(game, tab):
    path = game / "decks" / "cards.yaml"
    edit(path, "{id: lost,", '{id: "lost,')
    broken = text_of(path)
    assert tab.cards()["questions/cafe"]["read_only"]
    with pytest.raises(Refused, match="cannot-edit"):
        tab.edit("questions/cafe", text="Ours")
    assert (
        tab.add_cards(kind="questions", cards=[{"text": "New"}])["cards"][0]["file"]
        == "decks/cards-2.yaml"
    )
    assert text_of(path) == broken
