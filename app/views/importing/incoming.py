"""What was dropped or pasted, and what it most likely is."""

import re
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QMimeData

from ...domain.event import Event
from ...domain.phrases import phrase
from ...domain.refusal import Refusal
from ...importers.options import ColumnRole, Options, Subject
from ...importers.source import Source, from_file
from ...language import tr
from ...services import imports

PUZZLES, TIMETABLE = "puzzles", "timetable"
_ONLY_OF_PEOPLE = {
    ColumnRole.COUNTRY,
    ColumnRole.FIRST_NAME,
    ColumnRole.TEAM,
    ColumnRole.CLUB,
    ColumnRole.BORN,
}
_TIME = re.compile(r"\b[0-2]?[0-9]:[0-5][0-9]\b")


def sources_in(data: QMimeData | None) -> list[Source]:
    files = sorted(url.toLocalFile() for url in data.urls() if url.isLocalFile()) if data else []
    if files:
        return [from_file(Path(file)) for file in files]
    if data is None or not data.text().strip():
        raise Refusal(tr("The clipboard holds no text or file. Copy the list first."))
    return [Source(phrase("pasted-text"), data.text())]


def solution_booklet_in(data: QMimeData, *, expected: bool) -> Source | None:
    """A single PDF that is dropped where solutions are expected, or whose name says what it is."""
    from ...importers.solutions.headings import SOLUTION

    files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
    if len(files) == 1 and (expected or re.search(SOLUTION, files[0].name, re.I)):
        source = from_file(files[0])
        return source if source.is_pdf else None
    return None


def can_take(data: QMimeData) -> bool:
    return data.hasText() or any(url.isLocalFile() for url in data.urls())


def likely_subject(event: Event, source: Source, asked: str) -> str:
    """What was asked for, unless it is plainly something else."""
    if source.is_pdf:
        return TIMETABLE if asked == TIMETABLE else PUZZLES
    if asked == Subject.MARKS:
        return asked
    with suppress(Refusal):
        uses = imports.preview_table(event, Subject.SCORES, source, Options())[0].uses
        if ColumnRole.ROUND in uses:
            return Subject.SCORES.value
        # A list of puzzles can have a Number and a Name too.
        if _ONLY_OF_PEOPLE.intersection(uses):
            return Subject.COMPETITORS.value
        if ColumnRole.NAME in uses:
            return asked
    return TIMETABLE if isinstance(source.content, str) and _is_mostly_times(source.content) else asked


def _is_mostly_times(text: str) -> bool:
    lines = [line for line in text[:20_000].split("\n") if line.strip()]
    timed = sum(bool(_TIME.search(line)) for line in lines)
    return timed > 2 and 2 * timed > len(lines)
