"""Starting the window."""

import signal
import sys

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from ...domain.places import Place
from ...language import ENGLISH
from ...services.desk import Desk
from ...services.errors import log_error
from ...services.station import Station
from ..widgets.dialogs import tell
from .window import MainWindow
from .window_language import apply_language, window_language

_ROOMY = QSize(1440, 860)


def show_unexpected(window: QWidget, error: BaseException) -> None:
    """One at a time: an error while painting would otherwise bury the window in messages."""
    message = log_error(error)
    if not any(box.isVisible() for box in window.findChildren(QMessageBox)):
        tell(window, message)


def start(station: Station, event: Desk | Place | None) -> MainWindow:
    apply_language(window_language(station))
    window = MainWindow(station, start_screen=not isinstance(event, Desk))
    sys.excepthook = lambda kind, error, trace: show_unexpected(window, error)
    screen = window.screen().availableSize()
    window.resize(_ROOMY.boundedTo(screen))
    if screen.width() > _ROOMY.width() and screen.height() > _ROOMY.height():
        window.show()
    else:
        window.showMaximized()
    if isinstance(event, Desk):
        window.show_event(event)
    elif event:
        window.open_event(event)
    return window


def run(station: Station, event: Desk | Place | None) -> None:
    application = QApplication(sys.argv[:1])
    application.setApplicationName("Tallyroom")
    application.setDesktopFileName("tallyroom")
    # Everything is on disk already, so Ctrl+C in the terminal may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        window = start(station, event)
        application.exec()
        window.close()
    finally:
        apply_language(ENGLISH)  # for whatever the command line says next
