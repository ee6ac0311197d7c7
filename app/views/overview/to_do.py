"""The to-do list, each line of which leads to its fix."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ...review.tasks import Fix, Task
from ..widgets.basic import Choices, Label, button, column, holder, on_choice, row
from ..widgets.note_list import Note, NoteList

_MOST_SHOWN = 300
_INKS = {Fix.CONFLICT: "wrong", Fix.PILE: "accent", Fix.CHECK: "accent", Fix.LOOK: "quiet"}


class ToDoList(QWidget):
    def __init__(
        self,
        chosen: Callable[[Task], object],
        walk: Callable[[list[Task]], object],
        accept: Callable[[list[Task]], object],
    ) -> None:
        super().__init__()
        self.setFixedWidth(380)
        self.tasks: list[Task] = []
        self._heading = Label("", 16, bold=True)
        self._done = Label(wrap=True)
        self.list = NoteList(self.tr("To do"))
        self._heading.setFixedHeight(32)
        on_choice(self.list, lambda at: chosen(self.tasks[at]))
        self._open: list[Task] = []
        self.kind = Choices(self.tr("Kind of task"))
        self.kind.currentIndexChanged.connect(self._show_buttons)
        self._accept = button(
            self.tr("Accept…"), lambda: accept([task for task in self._of_kind() if task.key])
        )
        go = button(self.tr("Go through"), lambda: walk(self._of_kind()))
        self._together = holder(row(self.kind, go, self._accept, spacing=6, grow=self.kind))
        self.setLayout(
            column(self._heading, self._done, self.list, self._together, spacing=4, grow=self.list)
        )

    def _of_kind(self) -> list[Task]:
        return [task for task in self._open if task.topic == self.kind.currentData()]

    def _show_buttons(self) -> None:
        self._accept.setEnabled(any(task.key for task in self._of_kind()))

    def show_tasks(self, open_: list[Task], *, final: bool) -> None:
        self._heading.setText(self.tr("To do: {n}").format(n=len(open_)) if open_ else self.tr("To do"))
        done = (
            self.tr("✓ The results are final.")
            if final
            else self.tr("✓ Nothing is open. The event can be finalised.")
        )
        self._done.say("" if open_ else done, "good")
        self._open, self.tasks = open_, open_[:_MOST_SHOWN]
        self.kind.offer(
            (f"{topic} ({n})", topic) for topic, n in Counter(task.topic for task in open_).items()
        )
        self._together.setVisible(bool(open_))
        self._show_buttons()
        self.list.show_notes(
            [Note(f"{task.topic}  ›", task.text, _INKS.get(task.fix, "warning")) for task in self.tasks]
        )
