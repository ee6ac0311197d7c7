"""The table that the window shows and every format writes."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, Protocol

from ..domain.printouts import Request
from ..language import local_number, tr

PROVISIONAL, FINAL = "PROVISIONAL", "FINAL"
_DECIMAL = re.compile(r"[0-9]\.[0-9]")


class ColumnKind(Enum):
    """What a column holds, which decides its alignment, size and weight."""

    RANK = auto()
    NUMBER = auto()
    NAME = auto()
    TEXT = auto()
    SCORE = auto()  # the figure that a reader came for
    FIGURE = auto()
    DETAIL = auto()  # one of many narrow columns: a round, or a puzzle

    @property
    def is_text(self) -> bool:
        return self in (ColumnKind.NAME, ColumnKind.TEXT)


class Tone(Enum):
    PLAIN = auto()
    QUIET = auto()
    WINNER = auto()
    WARNING = auto()
    GOOD = auto()

    __hash__ = object.__hash__  # looked up for every cell, and Enum's own is written in Python


@dataclass(frozen=True, slots=True)
class Column:
    header: str
    role: ColumnKind
    caption: str = ""  # the long name of a narrow column
    worth: str = ""  # its maximum, or its best score
    round_id: str = ""  # the round whose papers its cells stand for
    group: str = ""  # neighbours with the same group are parts of one puzzle
    width: float = 1  # of a text column, against the usual
    position: str = ""  # of a puzzle or a mark, whose header is its label
    key: str = ""  # its name in JSON, for a table without `data`

    @property
    def full_header(self) -> str:
        """For CSV and XLSX. Programs find a mark by its position, so that comes first and its label last."""
        if self.position in ("", self.header):
            return f"{self.header} {self.caption}".strip()
        return f"{self.position} {self.caption} [{self.header}]"

    @property
    def json_key(self) -> str:
        return self.position or self.key


@dataclass(frozen=True, slots=True)
class Cell:
    text: str  # a figure has a decimal point here, whatever the language: see `with_local_figures`
    order: int | None = None  # exact, for sorting; None sorts last, and is never exported as a number
    tone: Tone = Tone.PLAIN


EMPTY = Cell("")


class Identified(Protocol):
    @property
    def id(self) -> str: ...


@dataclass(frozen=True, slots=True)
class Tag:
    """For a row that stands for nothing but itself."""

    id: str


@dataclass(frozen=True, slots=True)
class Row:
    cells: list[Cell]
    about: Identified
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True)
class Table:
    event: str
    title: str
    subtitle: str
    columns: list[Column]
    rows: list[Row]
    data: Callable[[], dict[str, Any]] | None = None  # for programs, where the cells alone would not do
    state: str = ""
    seal: str = ""  # PROVISIONAL or FINAL, on results; `seal_in_words` is for people
    highlight: tuple[str, str] | None = None  # such as "Winner", and the name
    legend: str = ""
    rules: str = ""
    request: Request | None = None  # on the sheets whose printouts are remembered
    version: str = ""
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    prose: bool = False  # its cells hold sentences, so its printed rows are taller
    long_list: bool = False  # it has a row for everyone, so smaller type is used where that saves pages
    # The same rows, as a table for each division. People read these, while the window and spreadsheets take the whole.
    sections: Sequence["Table"] = ()

    def as_printed(self) -> list["Table"]:
        return [replace(section, version=self.version) for section in self.sections] or [self]

    @property
    def seal_in_words(self) -> str:
        return seal_in_words(self.seal == FINAL) if self.seal else ""

    def as_data(self) -> dict[str, Any]:
        keys = [column.json_key for column in self.columns]
        rows = (dict(zip(keys, map(_value, row.cells, self.columns), strict=True)) for row in self.rows)
        data = self.data() if self.data else {"title": self.title, "rows": list(rows)}
        return data | ({"provisional": self.seal != FINAL} if self.seal else {})


def _value(cell: Cell, column: Column) -> str | int | None:
    counts = column.role in (ColumnKind.RANK, ColumnKind.NUMBER) and cell.text == str(cell.order)
    return cell.order if counts else cell.text or None


def with_local_figures(table: Table) -> Table:
    """For the eye, with the language's decimal sign. CSV and XLSX, which programs read, do without."""
    if local_number(".") == ".":
        return table

    def local(cell: Cell, column: Column) -> Cell:
        is_a_decimal = not column.role.is_text and cell.order is not None and _DECIMAL.search(cell.text)
        return Cell(local_number(cell.text), cell.order, cell.tone) if is_a_decimal else cell

    rows = [Row(list(map(local, row.cells, table.columns)), row.about, row.tone) for row in table.rows]
    return replace(table, rows=rows)


def join_legend(*meanings: str) -> str:
    return "     ".join(filter(None, meanings))


def legend(rows: list[Row], meanings: dict[str, str]) -> str:
    """Of the signs that these rows use. A key is how a cell's text ends."""
    texts = {cell.text for row in rows for cell in row.cells if cell.tone is Tone.QUIET}
    return join_legend(
        *(said for sign, said in meanings.items() if any(text.endswith(sign) for text in texts))
    )


def seal(final: bool) -> str:
    return FINAL if final else PROVISIONAL


def seal_in_words(final: bool) -> str:
    return tr("FINAL") if final else tr("PROVISIONAL")


def count_cell(count: int, tone: Tone = Tone.PLAIN) -> Cell:
    return Cell(str(count), count, tone if count else Tone.QUIET)
