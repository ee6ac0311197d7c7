"""What published tables put in a score's cell besides a number: a footnote sign, or a word such as DQ."""

import re
from dataclasses import dataclass, field
from functools import cache

from ...domain.papers import Status
from ...domain.refusal import listed, quoted
from ...language import in_every_language, tr
from .column_roles import plain
from .figures import is_dash
from .grid import Line

_FOOTNOTED = re.compile(r"[*†‡]*\s*([-+]?[0-9][0-9., '’]*?)\s*(?:[*†‡§¹²³⁴⁵⁶⁷⁸⁹]+\)?|\(\*+\)|\[[0-9a-z]\])?")
_DISQUALIFIED = ("dq", "dsq", "disq", "dqd", "d q", "disqualified")
_NO_SCORE_YET = (
    "dnf",
    "dnp",
    "wd",
    "withdrew",
    "withdrawn",
    "ret",
    "retired",
    "nc",
    "n c",
    "tbd",
    "pending",
    "protest",
    "void",
    "x",
)


@cache
def _statuses() -> dict[str, Status]:
    """With the words that Tallyroom itself writes, in each of its languages."""
    short = in_every_language("abs", "short for absent, in a narrow column")
    spellings = {
        Status.ABSENT: {*in_every_language("absent"), *short, "dns", "did not start", "no show"},
        Status.SAT_OUT: in_every_language("sat out"),
        Status.MARKED: in_every_language("marked"),
    }
    return {plain(word): status for status, words in spellings.items() for word in words}


def status_named(cell: str) -> Status | None:
    return _statuses().get(plain(cell)) if cell[:1].isalpha() else None


def status_in(cell: str) -> Status | None:
    """Absent or sat out."""
    status = status_named(cell)
    return None if status is Status.MARKED else status


def is_empty(cell: str) -> bool:
    return cell.casefold() in ("", "?", "n/a", "na") or is_dash(cell)


def says_disqualified(cell: str) -> bool:
    return len(cell) < 14 and not cell.isdigit() and plain(cell) in _DISQUALIFIED


def needs_a_ruling(cell: str) -> bool:
    """It could mean 0 for this round, no paper, or the end of their championship."""
    return says_disqualified(cell) or (cell[:1].isalpha() and plain(cell) in _NO_SCORE_YET)


def without_signs(cell: str) -> str:
    """Without a footnote's sign, and the brackets of a dropped round, which the rules drop again."""
    if cell[:1] + cell[-1:] in ("[]", "()"):
        return without_signs(cell[1:-1])
    found = _FOOTNOTED.fullmatch(cell)
    return found[1] if found and found[1] != cell else cell


@dataclass
class Remarks:
    """Collects the cells that a person should look at, to name them all in one warning each."""

    _footnoted: list[str] = field(default_factory=list)
    _undecided: list[str] = field(default_factory=list)

    def figure_in(self, cell: str, line: Line, title: str) -> str | None:
        """None where the cell gives no score."""
        if is_empty(cell):
            return None
        if needs_a_ruling(cell):
            self.note_ruling(cell, line, title)
            return None
        return self.unsigned(cell, line, title)

    def note_ruling(self, cell: str, line: Line, title: str) -> None:
        self._undecided.append(
            tr("row {row} {cell} under {title}", row=line.number, cell=quoted(cell), title=title)
        )

    def unsigned(self, cell: str, line: Line, title: str) -> str:
        if (figure := without_signs(cell)) not in (cell, cell[1:-1]):
            self._footnoted.append(
                tr("row {row} {cell} under {title}", row=line.number, cell=quoted(cell), title=title)
            )
        return figure

    @property
    def warnings(self) -> list[str]:
        found = []
        if self._footnoted:
            found.append(
                tr(
                    "These scores were read without their signs, so see what the table's notes say: {list}.",
                    list=listed(self._footnoted, 20),
                )
            )
        if self._undecided:
            found.append(
                tr(
                    "These cells were left out, since only a person can say what they count for: {list}. "
                    "Enter each as absent or with its score, or disqualify or withdraw the competitor in "
                    "Setup.",
                    list=listed(self._undecided, 20),
                )
            )
        return found
