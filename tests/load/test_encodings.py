import os

import pytest

from rankprint.diagnostics import Report
from rankprint.load.files import read_text

TEXT = "Who pays at the café?\nWho’d say “naïve” – twice…?\n"
FRENCH = """Qui a déjà mangé une crêpe à Noël ?
Qui préfère rester à la maison ?
Qui oublierait son propre anniversaire ?
Qui répond toujours au téléphone ?
Qui serait le dernier à quitter la fête ?
Qui connaît les meilleures blagues ?
"""
TURKISH = """En çok kim şarkı söyler?
Kim doğum gününü unutur?
Kim asansörde yabancılarla konuşur?
Sabahları en erken kim kalkmıştır?
Kim arkadaşlarına yardım eder?
Kim anahtarlarını dışarıda bırakır?
"""


def decoded(path, data=None):
    if data is not None:
        path.write_bytes(data)
    report = Report()
    return read_text(path, report), [(d.code, d.line) for d in report.diagnostics]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_every_usual_way_to_save_gives_the_same_text(tmp_path, encoding, line_end):
    assert decoded(tmp_path / "f", TEXT.replace("\n", line_end).encode(encoding)) == (TEXT, [])


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["一番は誰\n一人\n", "text\nКто поёт?\n", "one line"])
def test_utf16_needs_no_byte_order_mark(tmp_path, encoding, text):
    assert decoded(tmp_path / "f", text.encode(encoding)) == (text, [])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TEXT, "cp1252"),
        ("Wer hätte „Spaß“ an Größe, Übermut und 20 m² für 5 €?\n", "cp1252"),
        ("¿Quién soñaría con un pingüino? ¡El 1.º, María!\n", "cp1252"),
        (FRENCH, "cp1252"),
        ("Hvem spiser rødgrød på Ærø? Søren og Bjørn\n", "cp1252"),
        ("Кто поёт громче всех?\nКто всегда опаздывает?\n", "cp1251"),
        ("Kto śpiewa najgłośniej?\nKto się boi pająków?\n", "cp1250"),
        (TURKISH, "cp1254"),
        ("Ποιος τραγουδά πιο δυνατά;\nΠοιος αργεί πάντα;\n", "cp1253"),
        ("一番歌がうまいのは誰？\nいつも遅れてくるのは誰？\n", "cp932"),
    ],
)
def test_a_windows_code_page_is_read_with_a_warning_that_quotes_it(tmp_path, text, encoding):
    path, report = tmp_path / "f", Report()
    path.write_bytes(f"Text\n{text}".replace("\n", "\r\n").encode(encoding))
    assert read_text(path, report) == f"Text\n{text}"
    (warning,) = report.diagnostics
    assert (warning.severity, warning.code, warning.line) == ("warning", "guessed-encoding", 2)
    assert f"Windows-{encoding[2:]}" in warning.message
    assert text[:10] in warning.message


@pytest.mark.parametrize("text", ["", "BMX\nSkates\n", "OTTO\nJürgen\n", "a +AOk- b ~{<:Ky~}\n"])
def test_text_that_looks_like_another_format_is_still_text(tmp_path, text):
    assert decoded(tmp_path / "f", text.encode()) == (text, [])


def test_a_letter_far_into_a_file_counts(tmp_path):
    text = "Who pays?\n" * 50_000 + TEXT
    assert decoded(tmp_path / "f", text.encode()) == (text, [])


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"\xef\xbb\xbfone\ncaf\xe9\n", ("bad-encoding", 2)),
        ("one\ntwo".encode("utf-16")[:-1], ("bad-encoding", 2)),
        (b"one\ntw\0o\nthree\n", ("not-text", 2)),
        (b"PK\3\4\x14\0", ("not-text", 1)),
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


def test_a_stray_nul_does_not_make_chinese_in_silence(tmp_path):
    path, report = tmp_path / "a.txt", Report()
    path.write_bytes("Who naps?\nWho is Zoë, really?\0\nWho hums?\n".encode())
    read_text(path, report)
    assert [found.code for found in report.diagnostics] == ["guessed-encoding"]
