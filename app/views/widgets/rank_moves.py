"""Showing whose ranks a change would move, before it is made."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from ...domain.refusal import Refusal
from ...domain.text import tidy
from ...language import local_number, tr
from ...review.moves import rank_moves
from ...scoring.results import Results
from ...services.desk import Desk
from ...services.rehearsal import Rehearsal
from .basic import Label, TextList, column, field
from .dialogs import FormDialog

Change = Callable[[Desk], object]


class MovesList(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self.list = Label(bold=True), TextList(tr("Ranks that would move"))
        self.list.setMinimumHeight(110)
        self.setLayout(column(self.heading, self.list, spacing=4))

    def show_change(self, before: Results, after: Results) -> list[str]:
        lines = [
            f"{move}   ({local_number(move.before.shown_total)} → {local_number(move.after.shown_total)})"
            for move in rank_moves(before, after)
        ]
        self.heading.setText(
            tr("Ranks that would move: {n}", n=len(lines)) if lines else tr("No rank would move.")
        )
        self.list.clear()
        self.list.addItems(lines)
        self.list.setVisible(bool(lines))
        return lines


class ReopeningNotice(Label):
    """Says beforehand which final rounds a change reopens, and then insists on a reason."""

    def __init__(self, reason: QLineEdit) -> None:
        super().__init__(wrap=True)
        self._reason, self._optional, self.sentence = reason, reason.placeholderText(), ""
        self.hide()

    def show_change(self, desk: Desk, change: Change) -> None:
        self.show_sentence(Rehearsal(desk, change).reopening if desk.event.locks else "")

    def show_sentence(self, sentence: str) -> None:
        self.sentence = sentence
        self.say(self.sentence and f"⚠ {self.sentence}", "warning")
        self._reason.setPlaceholderText(tr("Why it is reopened") if self.sentence else self._optional)

    def check_reason(self) -> None:
        if self.sentence and not tidy(self._reason.text()):
            self._reason.setFocus()
            raise Refusal(tr("Reopening takes a reason. Say why this has to change."))


class Consequences(QWidget):
    """In a form whose change can move ranks. If it does, they are shown first, with a box for the reason."""

    def __init__(self, form: FormDialog, desk: Desk) -> None:
        super().__init__()
        self._form, self._desk = form, desk
        self.moves = MovesList()
        self.reason = field(tr("Reason"), hint=tr("Why, for the history (optional)"))
        self._shown: list[str] = []
        self._shown_at = -1
        self.reopening = ReopeningNotice(self.reason)
        self.setLayout(column(self.moves, self.reopening, self.reason))
        form.body.addWidget(self)
        self.hide()

    def preview(self, change: Change) -> None:
        rehearsal = Rehearsal(self._desk, change)
        self._shown = self.moves.show_change(self._desk.results, rehearsal.results)
        self._shown_at = self._desk.event.revision
        self.reopening.show_sentence(rehearsal.reopening)
        # With the notice as well, the form must still fit a small screen.
        self.moves.list.setFixedHeight(54 if self.reopening.sentence else 104)
        self.show()

    def carry_out(self, change: Change, warning: str = "") -> None:
        # Other stations' saves shift the list all the time, which is no reason to ask again.
        seen, shifted = self._shown, self._shown_at != self._desk.event.revision
        reopening_seen = self.reopening.sentence
        self.preview(change)
        self.reopening.check_reason()
        if self.reopening.sentence not in ("", reopening_seen):
            self._form.warn(self.reopening.sentence)
        if self._shown and self._shown != seen and not (seen and shifted):
            if self.reason.isVisible():
                self.reason.setFocus()
            self._form.warn(warning or tr("This moves ranks."))
        self._form.warn_once(warning)
        with self._desk.because(tidy(self.reason.text())):
            change(self._desk)


class ChangeForm(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk, title: str, verb: str) -> None:
        super().__init__(parent, title, verb)
        self.desk, self.consequences = desk, Consequences(self, desk)
        self.carry_out = self.consequences.carry_out
        self.outcome = ""  # what was done, for whoever opened the form to say


class ChangeDialog(ChangeForm):
    """For a change that needs no form."""

    def __init__(self, parent: QWidget, desk: Desk, words: tuple[str, str, str], change: Change) -> None:
        """`words` are the question, an explanation and the verb."""
        super().__init__(parent, desk, words[0], words[2])
        self._change = change
        self.form.addRow(Label(words[1], wrap=True))
        self.try_to(partial(self.consequences.preview, change))
        self.consequences.reason.setFocus()

    def apply(self) -> None:
        self.carry_out(self._change)
