"""The line above the marks: the open paper's head, or else the box that is asking for something."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from ... import search
from ...domain.rounds import Round
from ...services.desk import Desk
from ..widgets.people_list import PersonLine
from .between_papers import BetweenPapers
from .finder import Finder
from .guidance import Guidance
from .keyboard import HeldKeys
from .late_entrant import LateEntrant
from .lookups import competitor_lines
from .loop import MarkingLoop
from .paper_head import PaperHead
from .prompt import Message
from .ways import Way


@dataclass(frozen=True)
class Pick:
    """A choice from a numbered list: a round, a way of marking, or a puzzle."""

    question: str
    hint: str
    look_up: Callable[[str], list[PersonLine]]
    take: Callable[[str], object]
    current: str = ""  # what Enter alone keeps


class TopLine(QStackedWidget):
    changed = Signal()  # another box is asking

    def __init__(self, page: QWidget, desk: Desk, loop: MarkingLoop, held: HeldKeys) -> None:
        super().__init__()
        self.setFixedHeight(58)
        self._page, self._desk, self._loop = page, desk, loop
        self._pick = Pick("", "", lambda _: [], lambda _: None)
        self.finder = Finder(self._competitor_lines, page, held, self._in_no_team)
        self.picker = Finder(lambda query: self._pick.look_up(query), page, held)
        self.picker.ask_for(self.tr("Number or name"))
        self.late_entrant = LateEntrant(desk)
        self.head = PaperHead()
        self.asking: Finder | LateEntrant = self.finder  # while no paper is open
        for widget in self.finder, self.picker, self.late_entrant, self.head:
            self.addWidget(widget)
        self.picker.picked.connect(lambda id_: self._pick.take(id_))
        for box in self.picker, self.late_entrant:
            box.escaped.connect(self.ask_for_competitor)
            box.escaped.connect(self.changed)

    def _competitor_lines(self, query: str) -> list[PersonLine]:
        blind = self._loop.way is Way.BLIND
        return competitor_lines(self._desk.results, self._loop.round_id, query, scores=not blind)

    def _in_no_team(self, query: str) -> str:
        event = self._desk.event
        found = [who for who in event.roster if search.matches(who, query)]
        if len(found) != 1 or found[0].team or not event.round(self._loop.round_id).team:
            return ""
        return self.tr("{who} is in no team, and this is a team round. Give them a team in Setup.").format(
            who=found[0]
        )

    def ask_for_competitor(self) -> None:
        self.asking = self.finder

    def offer(self, pick: Pick) -> None:
        self._pick, self.asking = pick, self.picker
        self.picker.preferred = pick.current
        self.picker.ask_for(pick.hint)
        self.picker.reset()
        self.picker.refresh()

    def add_late_entrant(self) -> None:
        self.late_entrant.begin(self.finder.text().strip())
        self.finder.reset()
        self.asking = self.late_entrant
        self.changed.emit()

    def show_state(self, round_: Round, guidance: Guidance) -> None:
        team = self.tr("Team: its name, or a member's number")
        self.finder.ask_for(team if round_.team else self.tr("Competitor: number or name"))
        if entry := self._loop.entry:
            self.head.show_entry(entry, guidance.echo(entry))
        self._give_keyboard_to(self.head if entry else self.asking)

    def _give_keyboard_to(self, widget: QWidget) -> None:
        """With a paper open, the page takes the keys itself."""
        page = self._page
        if self.currentWidget() is widget and (page.focusProxy() or widget is self.head):
            return
        page.setFocusProxy(None if widget is self.head else widget)  # type: ignore[arg-type]
        self.setCurrentWidget(widget)
        page.setFocus()

    def message(self, between: BetweenPapers, guidance: Guidance) -> Message:
        """For the prompt, while no paper is open."""
        box = self.asking
        if isinstance(box, LateEntrant):
            return between.late_entrant(box.problem)
        if box.stop:
            return guidance.stopped(box.stop)
        return between.picking(self._pick.question) if box is self.picker else between.finding(box)
