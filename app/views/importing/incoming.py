"""What was dropped or pasted, and what it most likely is."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QMimeData

from ...domain.event import Event
from ...domain.refusal import Refusal
from ...importers.options import Options, Role, Subject
from ...importers.source import Source, from_file
from ...services import imports

PUZZLES = "puzzles"


def sources_in(data: QMimeData | None) -> list[Source]:
    files = sorted(url.toLocalFile() for url in data.urls() if url.isLocalFile()) if data else []
    if files:
        return [from_file(Path(file)) for file in files]
    if data is None or not data.text().strip():
        raise Refusal(
            QCoreApplication.translate("Import", "The clipboard holds no text or file. Copy the list first.")
        )
    return [Source(QCoreApplication.translate("Import", "the pasted text"), data.text())]


def can_take(data: QMimeData) -> bool:
    return data.hasText() or any(url.isLocalFile() for url in data.urls())


def likely_subject(event: Event, source: Source, asked: str) -> str:
    """What was asked for, unless it is plainly something else."""
    if source.is_pdf:
        return PUZZLES
    if asked == Subject.MARKS:
        return asked
    with suppress(Refusal):
        uses = imports.preview_table(event, Subject.SCORES, source, Options())[0].uses
        if Role.ROUND in uses:
            return Subject.SCORES.value
        # A list of puzzles can have a Number and a Name too.
        if {Role.COUNTRY, Role.FIRST_NAME, Role.TEAM} & set(uses):
            return Subject.COMPETITORS.value
    return asked
