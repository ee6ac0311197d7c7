"""What published tables put in a score's cell besides a number: a footnote sign, or a word such as DQ."""

import re
from dataclasses import dataclass, field

from ...domain.papers import Status
from ...domain.refusal import listed, quoted
from ..tables.column_roles import plain
from ..tables.figures import is_dash
from ..tables.grid import Line

_FOOTNOTED = re.compile(r"[*†‡]*\s*([-+]?[0-9][0-9., '’]*?)\s*(?:[*†‡§¹²³⁴⁵⁶⁷⁸⁹]+\)?|\(\*+\)|\[[0-9a-z]\])?")
_STATUSES = {
    **dict.fromkeys(("absent", "abs", "dns", "did not start", "no show"), Status.ABSENT),
    "sat out": Status.SAT_OUT,
}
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


def status_in(cell: str) -> Status | None:
    return _STATUSES.get(plain(cell)) if cell[:1].isalpha() else None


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
        self._undecided.append(f"row {line.number} {quoted(cell)} under {title}")

    def unsigned(self, cell: str, line: Line, title: str) -> str:
        if (figure := without_signs(cell)) not in (cell, cell[1:-1]):
            self._footnoted.append(f"row {line.number} {quoted(cell)} under {title}")
        return figure

    @property
    def warnings(self) -> list[str]:
        found = []
        if self._footnoted:
            found.append(
                f"These scores were read without their signs, so see what the table's notes say: {listed(self._footnoted, 20)}."
            )
        if self._undecided:
            found.append(
                f"These cells were left out, since only a person can say what they count for: {listed(self._undecided, 20)}. "
                "Enter each as absent or with its score, or disqualify or withdraw the competitor in Setup."
            )
        return found
