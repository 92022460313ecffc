import os

import pytest

from rankprint.diagnostics import Report
from rankprint.load.files import read_text

TEXT = "Who pays at the café?\nWho’d say “naïve” – twice…?\n"


def decoded(path, data=None):
    if data is not None:
        path.write_bytes(data)
    report = Report()
    return read_text(path, report), [(d.code, d.line) for d in report.diagnostics]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_usual_way_to_save_gives_the_same_text(tmp_path, encoding, line_end):
    assert decoded(tmp_path / "f", TEXT.replace("\n", line_end).encode(encoding)) == (TEXT, [])


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["一番は誰\n一人\n", "Кто поёт?\n", "one line", "上海\n"])
def test_utf16_needs_no_byte_order_mark(tmp_path, encoding, text):
    assert decoded(tmp_path / "f", text.encode(encoding)) == (text, [])


@pytest.mark.parametrize(
    "text",
    [
        "Qui a déjà goûté un œuf à Noël\xa0? «\xa0Où est l’été\xa0», ça ?",
        "Wer hätte „Spaß“ an Größe, Übermut und 20 m² für 5 €?",
        "¿Quién soñaría con un pingüino? ¡El 1.º, María!",
        "Quem põe maçã no pão? Você, irmã, não é?",
        "Chi è più così? Però, perché, città",
        "Hvem spiser rødgrød på Ærø? Søren og Bjørn",
        "Kuka syö jäätelöä yöllä? Åsa",
        "Hver er að syngja? Það er Þóra",
        "Beyoncé, Björk, Pelé, Brontë, Gaudí, Dalí, São Paulo, Möbius™, £5, 30°C, ½",
    ],
)
def test_western_languages_are_read_as_windows_1252(tmp_path, text):
    assert decoded(tmp_path / "f", text.encode("cp1252")) == (text, [])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Кто поёт громче всех?", "cp1251"),
        ("Кто поёт громче всех?", "koi8-r"),
        ("Kto śpiewa najgłośniej?", "cp1250"),
        ("Kto się boi?", "cp1250"),
        ("Kdo nejvíc křičí?", "cp1250"),
        ("Ki a legerősebb?", "cp1250"),
        ("Cine cântă acasă?", "cp1250"),
        ("Tko će pjevati?", "cp1250"),
        ("En çok kim şarkı söyler?", "cp1254"),
        ("Ποιος τραγουδά;", "cp1253"),
        ("מי שר הכי חזק?", "cp1255"),
        ("من يغني؟", "cp1256"),
        ("一番歌がうまいのは誰？", "shift_jis"),
        ("谁唱得最响？", "gbk"),
        ("누가 노래해?", "euc_kr"),
        ("Who pays at the café?", "mac_roman"),
        ("Who’d sing?", "mac_roman"),
        ("Wer ist schön?", "mac_roman"),
        ("Who pays at the café?", "cp850"),
    ],
)
def test_another_legacy_encoding_is_an_error_at_its_line(tmp_path, text, encoding):
    data = f"Text\r\n{text}\r\n".encode(encoding)
    assert decoded(tmp_path / "f", data) == (None, [("bad-encoding", 2)])


@pytest.mark.parametrize("utf8", ["café", "Who’d", "Кто", "誰", "🎉", "voilà", "Łódź"])
def test_a_file_in_two_encodings_is_an_error(tmp_path, utf8):
    data = "naïve\n".encode("cp1252") + utf8.encode()
    assert decoded(tmp_path / "f", data) == (None, [("bad-encoding", 2)])


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"\xef\xbb\xbfone\ncaf\xe9\n", ("bad-encoding", 2)),
        ("one\ntwo".encode("utf-16")[:-1], ("bad-encoding", 2)),
        (b"one\ntw\0o\nthree\n", ("not-text", 2)),
        (b"PK\3\4....", ("not-text", 1)),
        (b"{\\rtf1 Who?}", ("not-text", 1)),
    ],
)
def test_what_is_not_text_is_refused(tmp_path, data, problem):
    assert decoded(tmp_path / "f", data) == (None, [problem])


def test_a_missing_file_names_its_neighbour(tmp_path):
    (tmp_path / "party.yaml").touch()
    report = Report()
    assert read_text(tmp_path / "praty.yaml", report) is None
    assert [(d.code, d.hint) for d in report.diagnostics] == [
        ("missing-file", 'did you mean "party.yaml"?')
    ]


def test_a_folder_is_not_read(tmp_path):
    assert decoded(tmp_path) == (None, [("unreadable-file", None)])


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert decoded(tmp_path / "pipe") == (None, [("unreadable-file", None)])
