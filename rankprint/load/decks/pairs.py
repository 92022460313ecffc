"""Reads a list of fronts and backs, as Quizlet exports it: with no heading and no quoting."""

from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from itertools import islice, pairwise
from typing import NamedTuple

from rankprint.diagnostics import Place, Report, problem
from rankprint.load import limits
from rankprint.load.decks.cells import BLANK, Doubtful, Row
from rankprint.load.decks.headings import ROWS_SEARCHED
from rankprint.load.decks.list_marks import LIST_MARK

SEPARATORS = ("\t", " - ", " – ", " = ", ";", ": ", ",")
_MOST_LINES_A_CARD = 6


class _Line(NamedTuple):
    number: int
    text: str


class PairList:
    def __init__(self, data: bytes, file: str) -> None:
        self._data, self._file = data, file
        self._head = list(islice(self._lines(), ROWS_SEARCHED))

    def separator(self, among: Sequence[str], may_run_on: bool) -> str | None:
        """Returns the first of `among` that parts most lines. With `may_run_on`, fewer tabs do."""
        if len(self._head) == 1 and "," in among and _cards_in(self._head[0].text, ","):
            return "\t" if "\t" in self._head[0].text else ","
        for separator in among:
            if 2 * self._parted_by(separator) > len(self._head):
                return separator
        tabbed = self._parted_by("\t") if may_run_on else 0
        return "\t" if tabbed > 1 and tabbed * _MOST_LINES_A_CARD >= len(self._head) else None

    def rows(self, separator: str) -> Iterator[Row]:
        """Yields a row for each line."""
        lines: Iterable[_Line] = self._lines()
        if len(self._head) == 1 and (cards := _cards_in(self._head[0].text, separator)):
            lines = (_Line(self._head[0].number, card) for card in cards)
        for number, text in lines:
            sides = text.split(separator, -1 if separator == "\t" else 1)
            filled = (side for side in sides if side.strip(BLANK))
            yield Row(number, dict(enumerate(filled)), len(sides))

    def joined_rows(self, separator: str) -> Iterator[Row]:
        """Yields a row for each card. A line with no separator is part of the card next to it."""
        is_spaced, fronts_run_on = self._is_spaced(separator), self._fronts_run_on(separator)
        leads = is_spaced or fronts_run_on
        last: Row | None = None
        loose: list[Row] = []
        for row in self.rows(separator):
            if row.width == 1:
                loose.append(row)
                if len(loose) > limits.FIELD_CHARACTERS:
                    raise limits.field_too_large(Place(self._file, loose[0].line))
                continue
            above: list[Row] = []
            while leads and loose and loose[-1].line == row.line - len(above) - 1:
                above.insert(0, loose.pop())
            yield from self._with_back(last, loose, is_spaced)
            last, loose = Row(row.line, row.cells), []
            if above:
                front = "\n".join(part.cells.get(0, "") for part in (*above, row))
                # One line above one card may as well be a heading.
                is_sure = is_spaced and fronts_run_on
                last.cells[0] = front if is_sure else self._doubtful(front, above[0], "front")
        yield from self._with_back(last, loose, is_spaced)

    def _with_back(self, card: Row | None, below: list[Row], is_spaced: bool) -> Iterator[Row]:
        if not (card and 1 in card.cells and below):
            yield from [card, *below] if card else below
            return
        back = "\n".join([card.cells[1], *(row.cells[0] for row in below)])
        is_sure = is_spaced and below[-1].line == card.line + len(below)
        card.cells[1] = back if is_sure else self._doubtful(back, below[0], "back")
        yield card

    def _doubtful(self, text: str, row: Row, side: str) -> str:
        card = "below" if side == "front" else "above"
        message = f"this line has only one side, so it goes on the {side} of the card {card}"
        hint = "if it is a card of its own, give it a back; if not, put an empty line between cards"
        place = Place(self._file, row.line)
        return Doubtful.of(text, problem("joined-lines", place, message, hint, "warning"))

    def _lines(self) -> Iterator[_Line]:
        for number, typed in enumerate(BytesIO(self._data), 1):
            # A tab at the end says that the back is empty, as it is where Quizlet has a picture.
            if (text := typed.decode("utf-8").lstrip().rstrip(" \n")).strip().strip(BLANK):
                yield _Line(number, text)

    def _parted_by(self, separator: str) -> int:
        starts = (text.partition(separator)[0] for _, text in self._head if separator in text)
        # A word processor puts a tab after a list's bullet or number.
        return sum(not LIST_MARK.fullmatch(start + "\t") for start in starts)

    def _is_spaced(self, separator: str) -> bool:
        """Tells whether an empty line stands between any two cards."""
        cards = [(n, line.number) for n, line in enumerate(self._head) if separator in line.text]
        skipped = [number - index for index, number in cards]
        return len(cards) > 1 and all(one < other for one, other in pairwise(skipped))

    def _fronts_run_on(self, separator: str) -> bool:
        """Tells whether each card ends with its separator's line, as in multiple choice."""
        parted = [separator in line.text for line in self._head]
        ends_parted = separator.encode() in self._data.rstrip().rpartition(b"\n")[2]
        are_apart = not any(map(all, pairwise([True, *parted])))
        return ends_parted and are_apart and sum(parted) > 1


def _cards_in(text: str, separator: str) -> list[str]:
    """Returns the cards of an export that is one line, with a semicolon after each, or none."""
    if separator not in "\t," or text.count(separator) < 2:
        return []
    cards: list[list[str]] = []
    for part in text.removesuffix(";").split(";", limits.CARDS):
        if separator in part or not cards:
            cards.append([])
        cards[-1].append(part)
    return [";".join(parts) for parts in cards] if len(cards) > 1 else []


def with_backs(rows: Iterable[Row], back: int, file: str, report: Report) -> Iterator[Row]:
    """Yields the rows that have words in the column `back`, and warns of each other one."""
    for count, row in enumerate(rows):
        if count > limits.CARDS:
            raise limits.too_many(Place(file, row.line), limits.CARDS, "cards")
        if back in row.cells:
            yield row
        else:
            message = "this line has no words for a back, and is left out"
            hint = "if it is a card, add them"
            report.warning("unused-rows", Place(file, row.line), message, hint)
