import pytest
from hypothesis import given
from hypothesis import strategies as st

from rankprint.diagnostics import RankprintError, Report
from rankprint.translation.catalogue import read_catalogue
from rankprint.translation.entry import Entry
from rankprint.translation.po_file import parse_entries, po_bytes

SOUND = """\
# A heading
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<10 || n%100>=20) ? 1 : 2);\\n"

# Mine
#. Context
#: decks/a.yaml:3
#, fuzzy, no-wrap
#| msgid ""
#| "Older"
msgctxt "a"
msgid "Say \\"hi\\""
msgstr ""
"Zażółć "
"gęślą"

msgctxt "b"
msgid "One"
msgid_plural "Many"
msgstr[0] "x"
msgstr[1] "y"
msgstr[2] "z"

#, fuzzy
#~| msgid "Was"
#~ msgctxt "c"
#~ msgid "Gone"
#~ msgstr "Nie"
#~ " ma"
"""


def read(tmp_path, data):
    path, report = tmp_path / "pl.po", Report()
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return read_catalogue(path, report), [(d.code, d.line) for d in report.diagnostics]


@pytest.mark.parametrize(
    "data",
    [
        SOUND.encode(),
        SOUND.encode("utf-8-sig"),
        SOUND.encode("utf-16"),
        SOUND.replace("\n", "\r\n").encode("utf-8-sig"),
        SOUND.replace("\n", "\r").encode(),
        SOUND.replace("UTF-8", "ISO-8859-2").encode("iso-8859-2"),
        SOUND.replace("UTF-8", "CP1250").replace("\n", "\r\n").encode("cp1250"),
        SOUND.replace("UTF-8", "ISO-8859-2").encode(),
        SOUND.replace("ż", "\\305\\274").rstrip().encode(),
    ],
    ids=["plain", "bom", "utf-16", "windows", "mac", "latin-2", "cp1250", "resaved", "escapes"],
)
def test_reads_what_editors_save(tmp_path, data):
    catalogue, problems = read(tmp_path, data)
    assert problems == []
    first, second, third = catalogue.entries
    assert (first.source, first.forms, first.line) == ('Say "hi"', ["Zażółć gęślą"], 16)
    assert (first.flags, first.comments) == (["fuzzy", "no-wrap"], ["Mine"])
    assert first.previous_source == "Older"
    assert [second.forms[catalogue.plural_rule(n)] for n in (1, 22, 12)] == ["x", "y", "z"]
    assert (third.obsolete, third.forms, third.previous_source) == (True, ["Nie ma"], "Was")
    assert list(catalogue.by_key) == ["a", "b"]


@pytest.mark.parametrize(
    ("sound", "damaged", "line"),
    [
        ('"gęślą"', '"gęślą', 18),
        ('"gęślą"', '"gę"ślą"', 18),
        ('"gęślą"', '"gęślą\\"', 18),
        ('"gęślą"', '"g\\ęślą"', 18),
        ('"gęślą"', '"\\777"', 18),
        ('"gęślą"', "gęślą", 18),
        ('"gęślą"', "<<<<<<< HEAD", 18),
        ('msgstr[0] "x"', "msgstr[0] “x”", 23),
        ('msgstr[0] "x"', "msgstr[0]", 23),
        ('msgstr[0] "x"', 'msgstr "x"', 23),
        ("msgstr[1]", "msgstr[2]", 24),
        ('msgid "One"\n', "", 21),
        ('msgctxt "b"', 'msgctxt "a"', 23),
        ('msgstr ""\n"Zażółć "\n"gęślą"\n', "", 15),
        ('#~ msgstr "Nie"\n#~ " ma"\n', "", 30),
        ('#~ " ma"', '" ma"', 32),
        ("nplurals=3", "nplurals=2", 5),
        ("n==1 ?", "n/0 ?", 5),
        ("n==1 ?", "exit() ?", 5),
    ],
)
def test_damage_is_one_error_at_its_line(tmp_path, sound, damaged, line):
    assert read(tmp_path, SOUND.replace(sound, damaged)) == (None, [("bad-catalogue", line)])


def test_all_damage_is_reported_together(tmp_path):
    damaged = SOUND.replace('"gęślą"', '"gęślą').replace('"y"', "y")
    assert read(tmp_path, damaged)[1] == [("bad-catalogue", 18), ("bad-catalogue", 24)]


def test_a_wrong_or_unknown_charset_is_not_guessed_at(tmp_path):
    assert read(tmp_path, SOUND.encode("cp1250"))[1] == [("bad-encoding", 17)]
    for charset in ("runes", "hex"):
        data = SOUND.replace("UTF-8", charset).encode("cp1250")
        assert read(tmp_path, data)[1] == [("bad-encoding", 4)]


def test_limits_and_newer_formats(tmp_path):
    assert read(tmp_path, SOUND.replace("gęślą", "a" * 5001))[1] == [("too-large", 18)]
    newer = SOUND.replace('"Content', '"X-Rankprint-Format: 2\\n"\n"Content')
    assert read(tmp_path, newer)[1] == [("unknown-format", 4)]


@given(st.text(), st.text(), st.text(), st.booleans())
def test_any_text_survives_writing_and_reading(key, source, translation, obsolete):
    entry = Entry(key, source, None, [translation], obsolete=obsolete, context=[source])
    entry.previous_source = translation
    (again,), _ = parse_entries(po_bytes([entry]).decode(), "x.po")
    assert (again.key, again.source, again.forms) == (key, source, [translation])
    assert (again.obsolete, again.previous_source) == (obsolete, translation)


@given(st.lists(st.sampled_from([*SOUND.splitlines(), '"', "#~", "#|", "msgid", "\\"])))
def test_any_order_of_lines_is_read_or_refused_at_a_line(lines):
    try:
        parse_entries("\n".join(lines), "x.po")
    except RankprintError as error:
        assert error.diagnostics
        assert all(1 <= found.line <= len(lines) for found in error.diagnostics)


@pytest.mark.slow
@pytest.mark.parametrize("filler", ["\n", "   \n", "#\n", "# A remark 🎉\n"])
def test_millions_of_idle_lines_are_passed_over_and_still_counted(tmp_path, filler):
    catalogue, problems = read(tmp_path, SOUND.replace("# Mine\n", filler * 2_000_000))
    first = catalogue.entries[0]
    assert (problems, first.line, first.fuzzy) == ([], 2_000_015, True)
    remarks = [filler[2:-1]] * 2_000_000 if "#" in filler else [""]
    assert "\n".join(first.comments) == "\n".join(remarks)


@pytest.mark.slow
def test_reading_stops_at_too_many_lines_flags_or_doubles(tmp_path):
    entry = 'msgid "a"\nmsgstr ""\n'
    assert read(tmp_path, entry + '""\n' * 400_000)[1] == [("too-large", 300_041)]
    assert read(tmp_path, "#," + " a," * 2000)[1] == [("too-large", 1)]
    assert read(tmp_path, entry * 100)[1] == [("bad-catalogue", n) for n in range(4, 44, 2)]


@pytest.mark.slow
def test_reading_stops_at_too_many_entries(tmp_path):
    assert read(tmp_path, 'msgid "a"\nmsgstr ""\n' * 500_001)[1] == [("too-large", 1_000_002)]


@pytest.mark.parametrize(("length", "line"), [(4000, 35), (20_000_000, 33)])
def test_a_long_text_is_refused_at_its_line(tmp_path, length, line):
    text = f'{SOUND}msgid "🎉{"a" * length}"\nmsgstr ""\nmsgid "{"a" * 5001}"'
    assert read(tmp_path, text)[1] == [("too-large", line)]


@pytest.mark.parametrize(
    ("typed", "translation"),
    [
        ('msgstr"a"', "a"),
        ('msgstr "a\u2028b\x85c"', "a\u2028b\x85c"),
        (r'msgstr "\x41\42\a\\101\\"', 'A"\a\\101\\'),
        ('#no space\n#,c-format\nmsgstr "a"', "a"),
        ('msgstr "a"\n#| "stray"', "a"),
        ('msgstr "a"\n#~| msgid "b"\n#.', "a"),
    ],
)
def test_spellings_that_polib_alone_would_refuse_or_misread(tmp_path, typed, translation):
    catalogue, problems = read(tmp_path, f'msgctxt "k"\nmsgid ""\n{typed}\n')
    assert (problems, catalogue.by_key["k"].forms) == ([], [translation])


def test_comments_are_written_back_wherever_they_stand(tmp_path):
    text = '#\n# First\n#\n# # Second\nmsgid "a"\nmsgstr "b"\n\n# Last\n'
    catalogue, _ = read(tmp_path, text)
    assert po_bytes(catalogue.entries, catalogue.closing_comments).decode() == text
