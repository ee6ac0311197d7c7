"""The to-do list, each line of which leads to its fix."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ...language import tr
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
        self.list = NoteList(tr("To do"))
        self._heading.setFixedHeight(32)
        on_choice(self.list, lambda at: chosen(self.tasks[at]))
        self._open: list[Task] = []
        self.kind = Choices(tr("Kind of task"))
        self.kind.currentIndexChanged.connect(self._show_buttons)
        self._accept = button(tr("Accept…"), lambda: accept([task for task in self._of_kind() if task.key]))
        # Translators: visit the tasks of the chosen kind, one after another.
        go = button(tr("Go through"), lambda: walk(self._of_kind()))
        self._for_one_kind = holder(column(self.kind, row(go, self._accept, spacing=6), spacing=4))
        self.setLayout(
            column(self._heading, self._done, self.list, self._for_one_kind, spacing=4, grow=self.list)
        )

    def _of_kind(self) -> list[Task]:
        return [task for task in self._open if task.topic == self.kind.currentData()]

    def _show_buttons(self) -> None:
        self._accept.setEnabled(any(task.key for task in self._of_kind()))

    def show_tasks(self, open_: list[Task], *, final: bool) -> None:
        self._heading.setText(tr("To do: {n}", n=len(open_)) if open_ else tr("To do"))
        done = (
            tr("✓ The results are final.") if final else tr("✓ Nothing is open. The event can be finalised.")
        )
        self._done.say("" if open_ else done, "good")
        self._open, self.tasks = open_, open_[:_MOST_SHOWN]
        self.kind.offer(
            (f"{topic} ({n})", topic) for topic, n in Counter(task.topic for task in open_).items()
        )
        self._for_one_kind.setVisible(bool(open_))
        self._show_buttons()
        self.list.show_notes(
            [Note(f"{task.topic}  ›", task.text, _INKS.get(task.fix, "warning")) for task in self.tasks]
        )
