"""The keys for the rarer things, as a row of buttons that shows those which apply now."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from ...domain.papers import Paper, Status
from ...language import tr
from ...marking.function_keys import FunctionKey, is_enabled, shown_keys
from ...marking.keys import Key
from ...marking.loop import MarkingLoop
from ...services import papers
from ...services.desk import Desk
from ..widgets.basic import STRETCH, row
from ..widgets.dialogs import attempt, confirm
from ..widgets.live_event import LiveEvent
from .key_button import KeyButton, show_only

if TYPE_CHECKING:
    from .paper_actions import PaperActions


class FunctionKeys(QWidget):
    def __init__(self, live: LiveEvent, loop: MarkingLoop, add_late_entrant: Callable[[], None]) -> None:
        super().__init__()
        self._live, self._loop = live, loop
        actions: dict[FunctionKey, tuple[str, Callable[[], None]]] = {
            FunctionKey.LEAVE: (tr("Leave the paper"), loop.close_paper),
            FunctionKey.ABSENT: (tr("Absent"), partial(self._no_paper, Status.ABSENT)),
            FunctionKey.SAT_OUT: (tr("Sat out"), partial(self._no_paper, Status.SAT_OUT)),
            FunctionKey.TOTALS_ONLY: (tr("Totals only"), loop.toggle_totals_only),
            FunctionKey.TYPE_ANSWERS: (tr("Type answers"), loop.toggle_typing_answers),
            FunctionKey.LATE_ENTRANT: (tr("Late entrant"), add_late_entrant),
            FunctionKey.INSERT_MARK: (tr("Insert a mark"), partial(loop.press, Key.INSERT_MARK)),
            FunctionKey.REMOVE_MARK: (tr("Remove a mark"), partial(loop.press, Key.REMOVE_MARK)),
            FunctionKey.CHECKED: (tr("Checked"), self._check),
            FunctionKey.GIVE_AWAY: (tr("Someone else's"), lambda: self._paper_actions.give_away()),
            FunctionKey.MORE: (tr("More…"), lambda: self._paper_actions.show_menu(above=self.buttons["F11"])),
            FunctionKey.REMOVE: (tr("Remove"), self._remove),
        }
        self.buttons = {key.value: KeyButton(key.value, *action) for key, action in actions.items()}
        for key in FunctionKey.TOTALS_ONLY, FunctionKey.TYPE_ANSWERS:
            self.buttons[key.value].setCheckable(True)
        self._row = row(*self.buttons.values(), STRETCH, spacing=4)
        self.setLayout(self._row)
        for button in self.buttons.values():
            button.hide()
        self.setFixedHeight(28)

    def take(self, event: QKeyEvent) -> bool:
        """False for any other key, and for Esc, which the paper needs to answer its questions."""
        cap = QKeySequence(event.key()).toString()
        button = self.buttons.get(cap) if cap.startswith("F") else None
        if button and not button.isHidden():
            button.click()
        return button is not None

    def refresh(self) -> None:
        shown = shown_keys(self._loop)
        self.buttons[FunctionKey.TOTALS_ONLY.value].setChecked(self._loop.totals_only)
        self.buttons[FunctionKey.TYPE_ANSWERS.value].setChecked(self._loop.typing_answers)
        show_only([self.buttons[key.value] for key in shown], self.buttons.values(), self._row)
        for key in shown:
            self.buttons[key.value].setEnabled(is_enabled(self._loop, key))

    def _no_paper(self, status: Status) -> None:
        self._loop.act(lambda entry: entry.record_no_paper(status))

    def _do(self, service: Callable[[Desk, Paper], None], paper: Paper, notice: str) -> None:
        service(self._live.desk, paper)
        self._loop.close_paper()
        self._live.notice.emit(notice)

    def _check(self) -> None:
        if paper := self._loop.shown_paper:
            notice = tr("Checked: {who}", who=self._loop.event.competitor(paper.entrant_id))
            attempt(self, partial(self._do, papers.check_paper, paper, notice))

    @cached_property
    def _paper_actions(self) -> "PaperActions":
        from .paper_actions import PaperActions

        return PaperActions(self, self._live, self._loop)

    def _remove(self) -> None:
        if paper := self._loop.shown_paper:
            who = self._loop.event.competitor(paper.entrant_id)
            confirm(
                self,
                tr("Remove the paper of {who}?", who=who),
                tr("It will count as not entered. Undo brings it back."),
                tr("Remove"),
                partial(self._do, papers.remove_paper, paper, tr("Removed the paper of {who}", who=who)),
            )
