"""The bar above the pages while someone goes through the tasks of one kind."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from ...language import tr
from ...review.tasks import Task, tasks
from ..widgets.basic import Label, button, row
from ..widgets.live_event import LiveEvent
from .accept_dialog import AcceptDialog


def _subject(task: Task) -> tuple[object, ...]:
    """What a task is known by, even after the figures in its text have changed."""
    about = task.round_id, task.entrant_id, task.puzzle_id
    return (task.topic, *about) if task.entrant_id or task.puzzle_id else (task.topic, task.text)


class TaskWalk(QWidget):
    def __init__(
        self, live: LiveEvent, go_to: Callable[[Task], object], finished: Callable[[], None]
    ) -> None:
        super().__init__()
        self._live, self._go_to, self._finished = live, go_to, finished
        self._walk: Sequence[Task] = ()
        self._at = 0
        self.message = Label(wrap=True)
        self._accept = button(tr("Accept…"), self._ask_to_accept)
        buttons = [
            self._accept,
            button(tr("Next (Ctrl+G)"), self.next),
            button(tr("Stop"), self.hide),
        ]
        for each in buttons:
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(self.message, *buttons, margin=6, grow=self.message))
        QShortcut("Ctrl+G", self, self.next)
        self.hide()

    def start(self, walk: Sequence[Task]) -> None:
        self._walk, self._at = walk, -1
        self.next()

    def next(self) -> None:
        """Passes over those that have been dealt with meanwhile."""
        still_open = {
            _subject(task): task for task in tasks(self._live.desk.results, self._live.drafts.papers())
        }
        later = (at for at in range(self._at + 1, len(self._walk)) if _subject(self._walk[at]) in still_open)
        if (at := next(later, None)) is None:
            self.hide()
            self._finished()
            return
        self._at, self._task = at, still_open[_subject(self._walk[at])]
        text = tr(
            "{kind}, {n} of {all}: {task}",
            kind=self._task.topic,
            n=at + 1,
            all=len(self._walk),
            task=self._task.text,
        )
        self.message.say(text, "warning")
        self._accept.setVisible(bool(self._task.key))
        self.show()
        self._go_to(self._task)

    def _ask_to_accept(self) -> None:
        dialog = AcceptDialog(self, self._live.desk, [self._task])
        dialog.accepted.connect(self.next)
        dialog.open()
