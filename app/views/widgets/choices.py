"""What several pages offer or remember alike."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStandardPaths
from PySide6.QtWidgets import QLineEdit

from ...domain.event import Event
from ...domain.printouts import TOP
from ...domain.text import join_with_dots
from ...services.station import Station
from .basic import SearchBox


def round_choices(event: Event) -> list[tuple[str, str]]:
    return [(join_with_dots(round_.name, round_.author), round_.id) for round_ in event.rounds]


def places_revealed(station: Station) -> int:
    """At the ceremony, and so on its slides and the announcer's list."""
    return int(top) if (top := station.setting("top")).isdecimal() else TOP


def file_stem(text: str) -> str:
    return re.sub(r"\W+", "-", text.lower()).strip("-")[:80].strip("-")


def event_files() -> str:
    return QCoreApplication.translate("Files", "Tallyroom events (*.tally);;All files (*)")


def documents_folder() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()


def search_field() -> QLineEdit:
    tr = partial(QCoreApplication.translate, "Search")
    box = SearchBox(placeholderText=tr("Search"))
    box.setAccessibleName(tr("Search"))
    box.setToolTip(tr("By name, number, country or team"))
    box.setClearButtonEnabled(True)
    box.setMinimumWidth(120)
    box.setMaximumWidth(260)
    return box
