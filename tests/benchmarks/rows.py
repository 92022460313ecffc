"""What is compared with what, and the most that each ratio may be."""

import shutil
import sys
import sysconfig
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks import games
from tests.benchmarks.decks import write_deck
from tests.benchmarks.processes import Cost

_NOTO = "fonts/ofl/notosans{0}/NotoSans{1}[{2}].ttf"
# What Typst sets a question in: the family, its package and its file.
_FONTS = {
    "en": ("Noto Sans", "fontpkg_noto_sans", "files/NotoSans[wdth,wght].ttf"),
    "ar": (
        "Noto Sans Arabic",
        "justmytype_intl_rtl",
        _NOTO.format("arabic", "Arabic", "wdth,wght"),
    ),
    "ja": ("Noto Sans JP", "justmytype_intl_cjk", _NOTO.format("jp", "JP", "wght")),
}
_TYPST = """
import sys, typst
folder, deck, font, fonts, to = sys.argv[1:]
typst.compile(
    folder + "/cards.typ", font_paths=[fonts], ignore_system_fonts=True,
    sys_inputs={"deck": deck, "font": font, "format": to},
    output="card-{p}.png" if to == "png" else "cards.pdf", ppi=300, pdf_tags=False,
)
"""
# Two processes at once, each with half of the photos.
_VIPS = 'vipsthumbnail -s 400 -o "$PWD/%s.jpg" "$0"/*[{}].jpg'
_RECORD = """\
format: 1
game: ranking
players: [Ana, Ben, Cho]
rounds:
  - {slots: [4, 6, 3], stones: [2, 0, 1]}
  - {slots: [0, 5, 6], stones: [2, 1, 0]}
"""


class Workload:
    """Makes commands, and their input in `folder`. Each deck is `scale` times its full size."""

    def __init__(self, folder, scale):
        self._folder, self._scale = folder, scale

    def build(self, cards, language="en"):
        return rankprint("build", self._deck(cards, language), "--paper", "a4", "-o", "cards.pdf")

    def export(self, cards):
        return rankprint("export", self._deck(cards, "en"), "--to", "png", "--dpi", "300")

    def typst(self, cards, language="en", to="pdf"):
        shutil.copy(Path(__file__).with_name("cards.typ"), self._folder)
        # Typst opens every font in a folder, so it gets one with only those that it needs.
        fonts = self._folder / f"fonts-{language}"
        fonts.mkdir(exist_ok=True)
        for _, *file in (_FONTS[language], _FONTS["en"]):
            shutil.copy(_font_file(*file), fonts)
        deck = self._deck(cards, language).name
        return python(_TYPST, self._folder, deck, _FONTS[language][0], fonts, to)

    def game(self, write, count):
        return rankprint("build", self._written(write, count), "--paper", "a4")

    def versus_vips(self, count):
        folder = self._written(games.write_photos, count)
        halves = f"{_VIPS.format('02468')} & {_VIPS.format('13579')} && wait $!"
        return rankprint("build", folder / "tiles.yaml"), ["sh", "-c", halves, folder]

    def languages(self):
        """A small scale leaves out the cards, since the number of languages is fixed."""
        part = ["ranking", "--only", "stones"] if self._scale < 0.01 else []
        return rankprint("build", *part, "--lang", "all", "--paper", "a4")

    def versus_typst(self, cards, language="en"):
        return self.build(cards, language), self.typst(cards, language)

    def score(self):
        record = self._folder / "record.yaml"
        record.write_text(_RECORD, encoding="utf-8")
        return rankprint("score", record)

    def _scaled(self, count):
        return max(round(count * self._scale), 2)

    def _written(self, write, count):
        folder = self._folder / f"{write.__name__}-{self._scaled(count)}"
        if not folder.exists():
            folder.mkdir()
            write(folder, self._scaled(count))
        return folder

    def _deck(self, cards, language):
        count = self._scaled(cards)
        path = self._folder / f"questions-{language}-{count}.yaml"
        if not path.exists():
            write_deck(path, count, language)
        return path


def rankprint(*arguments):
    return [shutil.which("rankprint", path=sysconfig.get_path("scripts")), *arguments]


def python(code, *arguments):
    return [sys.executable, "-c", code, *arguments]


def _font_file(package, file):
    return Path(find_spec(package).origin).parent / file


class Row(NamedTuple):
    title: str
    targets: dict[str, float]
    """By the name of a field of `Cost`."""
    commands: Callable[[Workload], tuple[list, ...]]
    """Ours, and its yardstick."""
    alone: Callable[[Cost], Cost] | None = None
    """For a row with no second command, this gives the yardstick from our own cost."""
    needs: str | None = None
    """A program without which the row is not measured."""
    repeats: int = 1
    """A row whose yardstick is over in a moment takes this many times the runs."""


ROWS = {
    "large": Row(
        "20,000 cards : Typst",
        {"cpu": 0.25, "wall": 0.3, "memory": 0.1, "size": 0.8},
        lambda work: work.versus_typst(20_000),
    ),
    "small": Row("2,000 cards : Typst", {"cpu": 0.6}, lambda work: work.versus_typst(2_000)),
    "arabic": Row(
        "5,000 in Arabic : Typst", {"cpu": 1}, lambda work: work.versus_typst(5_000, "ar")
    ),
    "japanese": Row(
        "5,000 in Japanese : Typst",
        {"cpu": 1, "wall": 0.9},
        lambda work: work.versus_typst(5_000, "ja"),
    ),
    "png": Row(
        "300 as PNG : Typst",
        {"wall": 0.8},
        lambda work: (work.export(300), work.typst(300, to="png")),
    ),
    "photos": Row(
        "60 photos : vipsthumbnail",
        {"wall": 1.1},
        lambda work: work.versus_vips(60),
        needs="vipsthumbnail",
    ),
    "languages": Row(
        "--lang all : its CPU time",
        {"wall": 0.65},
        lambda work: (work.languages(),),
        alone=lambda ours: ours._replace(wall=ours.cpu),
    ),
    "rulebook": Row(
        "3,000 blocks : 300",
        {"cpu": 11, "wall": 11},
        lambda work: tuple(work.game(games.write_rulebook, count) for count in (3_000, 300)),
    ),
    "sizes": Row(
        "2,000 sizes : 200",
        {"cpu": 11, "wall": 11},
        lambda work: tuple(work.game(games.write_sizes, count) for count in (2_000, 200)),
    ),
    "growth": Row(
        "10,000 cards : 1,000",
        {"cpu": 11, "wall": 11},
        lambda work: (work.build(10_000), work.build(1_000)),
    ),
    "huge": Row(
        "100,000 cards : 10,000",
        {"cpu": 11, "wall": 11},
        lambda work: (work.build(100_000), work.build(10_000)),
    ),
    "games": Row(
        "both games : import reportlab",
        {"cpu": 8, "wall": 8},
        lambda _: (
            rankprint("build", "--lang", "en", "--paper", "a4"),
            python("import reportlab.pdfgen.canvas"),
        ),
        repeats=5,
    ),
    "help": Row(
        "--help : import click, yaml",
        {"cpu": 2, "wall": 2},
        lambda _: (rankprint("--help"), python("import click, yaml")),
        repeats=5,
    ),
    "score": Row(
        "score : import click, yaml",
        {"cpu": 2, "wall": 2},
        lambda work: (work.score(), python("import click, yaml")),
        repeats=5,
    ),
}
