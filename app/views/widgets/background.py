"""Long work beside the window, which stays alive meanwhile."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from ...domain.refusal import Refusal
from ...services.errors import log_error
from .basic import Label, column
from .dialogs import tell

Result = TypeVar("Result")

# One thread, since the PDF library's fonts are shared and must not be used by two at once.
_WORKER = ThreadPoolExecutor(1, "documents")
_POLL_MILLISECONDS = 15
_QUIET_MILLISECONDS = 400  # shorter work needs no progress window


class Job(QObject, Generic[Result]):
    """`then` is called in the window's thread, unless the job or its parent is gone by then."""

    def __init__(
        self,
        parent: QWidget,
        work: Callable[[], Result],
        then: Callable[[Result], object],
        failed: Callable[[str], object],
    ) -> None:
        super().__init__(parent)
        self._future, self._then, self._failed = _WORKER.submit(work), then, failed
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._look)
        self._timer.start()

    def cancel(self) -> None:
        self._future.cancel()
        self._timer.stop()
        self.deleteLater()

    def _look(self) -> None:
        if self._future.done():
            self.cancel()
            try:
                self._then(self._future.result())
            except Refusal as refusal:
                self._failed(str(refusal))
            except Exception as error:
                self._failed(log_error(error))


class ProgressDialog(QDialog):
    """It leaves the keyboard with the main window."""

    def __init__(self, parent: QWidget, doing: str, steps: int = 0) -> None:
        super().__init__(parent)
        self.setWindowTitle("Tallyroom")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.bar = QProgressBar(maximum=steps, textVisible=False)
        self.bar.setAccessibleName(doing)
        self.bar.setFixedSize(360, 8)
        self.lines = column(Label(doing), self.bar, spacing=12, margin=18)
        self.setLayout(self.lines)
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self.show)
        self._delay.start(_QUIET_MILLISECONDS)

    def end(self) -> None:
        self._delay.stop()
        self.hide()
        self.deleteLater()


def in_background(
    parent: QWidget, doing: str, work: Callable[[], Result], then: Callable[[Result], object]
) -> None:
    progress = ProgressDialog(parent, doing)

    def finished(result: Result) -> None:
        progress.end()
        then(result)

    def failed(why: str) -> None:
        progress.end()
        tell(parent, why)

    Job(parent, work, finished, failed)
