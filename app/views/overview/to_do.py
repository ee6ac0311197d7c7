"""The to-do list, each line of which leads to its fix."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ...review.tasks import Fix, Task
from ..note_list import Note, NoteList
from ..widgets import Label, column, on_choice

_MOST_SHOWN = 300
_INKS = {Fix.CONFLICT: "wrong", Fix.PILE: "accent", Fix.CHECK: "accent", Fix.LOOK: "quiet"}


class ToDoList(QWidget):
    def __init__(self, chosen: Callable[[Task], object]) -> None:
        super().__init__()
        self.setFixedWidth(380)
        self.tasks: list[Task] = []
        self._heading = Label("", 16, bold=True)
        self._done = Label(wrap=True)
        self.list = NoteList(self.tr("To do"))
        self._heading.setFixedHeight(32)
        on_choice(self.list, lambda at: chosen(self.tasks[at]))
        self.setLayout(column(self._heading, self._done, self.list, spacing=4, grow=self.list))

    def show_tasks(self, open_: list[Task], *, final: bool) -> None:
        self._heading.setText(self.tr("To do: {n}").format(n=len(open_)) if open_ else self.tr("To do"))
        done = (
            self.tr("✓ The results are final.")
            if final
            else self.tr("✓ Nothing is open. The event can be finalised.")
        )
        self._done.say("" if open_ else done, "good")
        self.tasks = open_[:_MOST_SHOWN]
        self.list.show_notes(
            [Note(f"{task.topic}  ›", task.text, _INKS.get(task.fix, "warning")) for task in self.tasks]
        )
