"""What was dropped or pasted, and what it most likely is."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QMimeData

from ...domain.refusal import Refusal
from ...importers.source import Source, from_file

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
