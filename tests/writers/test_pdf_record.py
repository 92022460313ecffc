import io
import random
import subprocess
import tracemalloc
import zlib

import pytest

from rankprint.model.frames import Page
from rankprint.writers.pdf.document import PdfInfo, write_pdf
from rankprint.writers.pdf.record import LARGEST, read_record
from tests.pdf_tools import open_pdf, pdf_of
from tests.writers.support import page, run

RECORD = random.Random(1).randbytes(100_000) + b"endstream /RankprintRecord"


@pytest.fixture
def ours(tmp_path):
    path = tmp_path / "ours.pdf"
    path.write_bytes(pdf_of(page(run("Card")), record=lambda: RECORD, title="/RankprintRecord"))
    return path


def test_the_record_comes_back_and_is_no_attachment(ours):
    assert read_record(ours) == RECORD
    with open_pdf(ours) as pdf:
        assert pdf.document.count_attachments() == 0


def test_the_record_is_made_after_the_last_page(tmp_path):
    seen = bytearray()
    pages = (seen.append(n) or Page(page()) for n in range(3))
    with (tmp_path / "a.pdf").open("wb") as stream:
        write_pdf(pages, stream, PdfInfo("T", "en", record=lambda: bytes(seen)))
    assert read_record(tmp_path / "a.pdf") == b"\0\1\2"


def test_it_survives_being_saved_by_a_viewer(ours):
    saved = io.BytesIO()
    with open_pdf(ours.read_bytes()) as pdf:
        pdf.document.save(saved)
    ours.write_bytes(saved.getvalue())
    assert read_record(ours) == RECORD


@pytest.mark.parametrize("option", ["--qdf", "--linearize", "--object-streams=generate"])
def test_it_survives_being_rearranged(ours, option):
    subprocess.run(["qpdf", option, "--replace-input", ours], check=True)
    assert read_record(ours) == RECORD


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: b"not a PDF",
        lambda data: pdf_of(page()),
        lambda data: data[:-100],
        lambda data: data[:50_000] + bytes([data[50_000] ^ 1]) + data[50_001:],
    ],
    ids=["empty", "text", "no record", "cut short", "one bit"],
)
def test_a_foreign_or_damaged_file_has_none(ours, spoil):
    ours.write_bytes(spoil(ours.read_bytes()))
    assert read_record(ours) is None


def test_a_folder_or_a_missing_file_has_none(tmp_path):
    assert read_record(tmp_path) is read_record(tmp_path / "missing.pdf") is None


def test_a_bomb_is_not_unpacked(tmp_path):
    packer = zlib.compressobj()
    first, block = (packer.compress(bytes(2**20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
    bomb = b"%PDF-1.7\n<</Type/RankprintRecord>>stream\n" + first + block * 2000 + b"\n%%EOF"
    (tmp_path / "bomb.pdf").write_bytes(bomb)
    tracemalloc.start()
    try:
        assert read_record(tmp_path / "bomb.pdf") is None
        assert tracemalloc.get_traced_memory()[1] < 3 * LARGEST
    finally:
        tracemalloc.stop()
