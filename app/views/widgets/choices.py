"""What several pages offer or remember alike."""

import re
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QLineEdit

from ...domain.event import Event
from ...domain.text import join_with_dots
from ...language import LANGUAGES, tr, tr_context
from .basic import SearchBox


def round_choices(event: Event) -> list[tuple[str, str]]:
    return [(join_with_dots(round_.name, round_.author), round_.id) for round_ in event.rounds]


def file_stem(text: str) -> str:
    """One that any laptop can take, since files travel on sticks: Windows allows no file called "aux"."""
    from pathvalidate import sanitize_filename

    return str(sanitize_filename(re.sub(r"\W+", "-", text.lower()).strip("-")[:80].strip("-")))


def event_files() -> str:
    return ";;".join([tr("Tallyroom events (*.tally)"), tr("All files (*)")])


def definition_files() -> str:
    return tr("TOML (*.toml)")


def language_choices() -> list[tuple[str, str]]:
    return [(name, code) for code, name in LANGUAGES.items()]


def finality_in_words(final: bool) -> str:
    return tr_context("results", "final") if final else tr_context("results", "provisional")


def documents_folder() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()


def search_field() -> QLineEdit:
    box = SearchBox(placeholderText=tr("Search"))
    box.setAccessibleName(tr("Search"))
    box.setToolTip(tr("By name, number, country or team"))
    box.setClearButtonEnabled(True)
    box.setMinimumWidth(120)
    box.setMaximumWidth(260)
    return box
