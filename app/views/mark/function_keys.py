"""The keys for the rarer things, as a row of buttons that shows those which apply now."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from ...domain.papers import Paper, Status
from ...services import papers
from ...services.desk import Desk
from ..widgets.basic import STRETCH, row
from ..widgets.dialogs import attempt, confirm
from ..widgets.live_event import LiveEvent
from .key_button import KeyButton
from .loop import MarkingLoop
from .ways import Way

if TYPE_CHECKING:
    from .paper_actions import PaperActions


class FunctionKeys(QWidget):
    def __init__(self, live: LiveEvent, loop: MarkingLoop, add_late_entrant: Callable[[], None]) -> None:
        super().__init__()
        self._live, self._loop = live, loop
        self._state: object = None
        keys: list[tuple[str, str, Callable[[], None]]] = [
            ("Esc", self.tr("Leave the paper"), loop.close_paper),
            ("F3", self.tr("Absent"), partial(self._no_paper, Status.ABSENT)),
            ("F4", self.tr("Sat out"), partial(self._no_paper, Status.SAT_OUT)),
            ("F5", self.tr("Totals only"), self._switch_modes),
            ("F6", self.tr("Type answers"), self._switch_modes),
            ("F7", self.tr("Late entrant"), add_late_entrant),
            ("F8", self.tr("Checked"), self._check),
            ("F9", self.tr("Someone else's"), lambda: self._paper_actions.give_away()),
            ("F11", self.tr("More…"), lambda: self._paper_actions.show_menu(above=self.buttons["F11"])),
            ("F12", self.tr("Remove"), self._remove),
        ]
        self.buttons = {cap: KeyButton(cap, text, action) for cap, text, action in keys}
        for cap in "F5", "F6":
            self.buttons[cap].setCheckable(True)
        self.setLayout(row(*self.buttons.values(), STRETCH, spacing=4))
        self.setFixedHeight(28)

    def take(self, event: QKeyEvent) -> bool:
        cap = QKeySequence(event.key()).toString()
        button = self.buttons.get(cap) if cap.startswith("F") else None  # Esc also answers questions
        if button and not button.isHidden():
            button.click()
        return button is not None

    def refresh(self) -> None:
        loop, entry, saved = self._loop, self._loop.entry, self._loop.shown_paper
        round_ = self._live.desk.event.round(loop.round_id)
        open_ = not self._live.desk.event.is_locked(round_.id)
        parts, whole = round_.parts, open_ and loop.way in (Way.PAPERS, Way.GRID)
        free = entry is None or not (entry.stop or (entry.waiting and not entry.reading))
        shown = {
            "Esc": entry is not None and saved is None,
            "F3": whole,
            "F4": whole and not round_.team,
            "F5": whole and bool(parts),
            "F6": any(part.kind.accepted_answers for part in parts),
            "F7": entry is None and not round_.team and not self._live.desk.event.is_locked(""),
            "F8": bool(saved and saved.solved),
            "F9": open_ and saved is not None,
            "F11": entry is not None and entry.keeps_draft and not entry.changed,
            "F12": open_ and saved is not None,
        }
        modes = (
            (entry.sheet.as_total, entry.sheet.typing_answers)
            if entry
            else (loop.totals_only, loop.typing_answers)
        )
        for cap, on in zip(("F5", "F6"), modes, strict=True):
            self.buttons[cap].setChecked(on)
        if (state := (shown, free, entry is None)) != self._state:
            self._state = state
            for cap, button in self.buttons.items():
                button.setVisible(shown.get(cap, True))
                button.setEnabled(free and (entry is not None or cap not in ("F3", "F4")))

    def _no_paper(self, status: Status) -> None:
        if self._loop.entry:
            self._loop.entry.record_no_paper(status)
            self._loop.settle()

    def _switch_modes(self) -> None:
        self._loop.set_modes(
            totals_only=self.buttons["F5"].isChecked(), typing_answers=self.buttons["F6"].isChecked()
        )

    def _do(self, service: Callable[[Desk, Paper], None], paper: Paper, notice: str) -> None:
        who = self._live.desk.event.competitor(paper.entrant_id)
        service(self._live.desk, paper)
        self._loop.close_paper()
        self._live.notice.emit(notice.format(who=who))

    def _check(self) -> None:
        if paper := self._loop.shown_paper:
            attempt(self, partial(self._do, papers.check_paper, paper, self.tr("Checked: {who}")))

    @cached_property
    def _paper_actions(self) -> "PaperActions":
        from .paper_actions import PaperActions

        return PaperActions(self, self._live, self._loop)

    def _remove(self) -> None:
        if paper := self._loop.shown_paper:
            question = self.tr("Remove the paper of {who}?").format(
                who=self._live.desk.event.competitor(paper.entrant_id)
            )
            remove = partial(self._do, papers.remove_paper, paper, self.tr("Removed the paper of {who}"))
            confirm(
                self,
                question,
                self.tr("It will count as not entered. Undo brings it back."),
                self.tr("Remove"),
                remove,
            )
