"""Reading a long booklet beside the window, which stays alive meanwhile."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from ...domain.refusal import Refusal
from ..widgets.background import Job

Booklet = TypeVar("Booklet")  # of puzzles or of solutions
Read = Callable[[Callable[[int, int], None]], Booklet]  # it is given a function to tell of each page
_PROGRESS_MILLISECONDS = 50


def outcome_of(
    read: Read[Booklet], on_page: Callable[[int, int], None] = lambda done, of: None
) -> Booklet | Refusal:
    try:
        return read(on_page)
    except Refusal as refusal:
        return refusal


class _Progress:
    """All that the reading thread shares with the window's."""

    def __init__(self) -> None:
        self.pages = 0, 0
        self.abandoned = False

    def note(self, done: int, of: int) -> None:
        if self.abandoned:
            raise Refusal  # nobody is waiting for this booklet any more
        self.pages = done, of


class BookletJob(QObject):
    """One reading at a time: a new one abandons the last."""

    progressed = Signal(int, int)
    finished = Signal(object)  # a Booklet, or a Refusal

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._parent = parent
        self._job: Job[object] | None = None
        self._progress = _Progress()
        self._timer = QTimer(self, interval=_PROGRESS_MILLISECONDS)
        self._timer.timeout.connect(lambda: self.progressed.emit(*self._progress.pages))

    @property
    def is_running(self) -> bool:
        return self._job is not None

    def start(self, read: Read[object]) -> None:
        self.abandon()
        self._progress = progress = _Progress()
        self._job = Job(
            self._parent,
            lambda: outcome_of(read, progress.note),
            self._end,
            lambda why: self._end(Refusal(why)),
        )
        self._timer.start()

    def abandon(self) -> None:
        self._progress.abandoned = True
        self._timer.stop()
        if self._job:
            self._job.cancel()
            self._job = None

    def _end(self, outcome: object) -> None:
        self._job = None
        self._timer.stop()
        self.finished.emit(outcome)
