"""Starting the window."""

import signal
import sys
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from ..services.errors import log_error
from ..services.station import Station
from .dialogs import tell
from .window import MainWindow

_ROOMY = QSize(1440, 860)


def run(event: Path | None) -> None:
    application = QApplication(sys.argv[:1])
    application.setApplicationName("Tallyroom")
    # Everything is on disk already, so Ctrl+C in the terminal may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow(Station())
    sys.excepthook = lambda kind, error, trace: tell(window, log_error(error))
    screen = window.screen().availableSize()
    window.resize(_ROOMY.boundedTo(screen))
    if screen.width() > _ROOMY.width() and screen.height() > _ROOMY.height():
        window.show()
    else:
        window.showMaximized()
    if event:
        window.open_event(event)
    application.exec()
