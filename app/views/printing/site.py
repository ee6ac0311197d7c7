"""Writing the results site from the window."""

from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from ...language import tr
from ...services.site import write_site
from ..widgets.background import in_background
from ..widgets.dialogs import choose_folder, confirm
from ..widgets.live_event import LiveEvent


def ask_where_to_write_the_site(parent: QWidget, live: LiveEvent) -> None:
    """It gets a folder of its own within the one that is chosen. Choosing that folder itself writes it again."""
    desk = live.desk
    usual = desk.beside("-site")

    def write(chosen: Path) -> None:
        folder = chosen if chosen.name == usual.name else chosen / usual.name
        work = partial(write_site, desk.results, folder, datetime.now())
        in_background(parent, tr("Writing the results site"), work, partial(written, folder))

    def written(folder: Path, warnings: list[str]) -> None:
        desk.station.remember("site", str(folder.parent))
        advice = tr("Copy the whole folder to a stick or a web host. Its first page is index.html.")
        show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(folder / "index.html"))
        confirm(
            parent,
            tr("The site is in {folder}.", folder=folder),
            "\n".join([advice, *warnings]),
            tr("Look at it"),
            show,
            tr("Close"),
        )

    choose_folder(
        parent,
        tr("Where to make the site's folder"),
        Path(desk.station.setting("site") or usual.parent),
        write,
    )
