"""The Mark page: it lays out the parts, hands keys and clicks to the loop, and shows what came of them."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent

from ...domain.competitors import Competitor
from ...domain.papers import Paper
from ...domain.rounds import Round
from ...marking.keys import Key, Press
from ...marking.mark_list import Wants
from ...marking.questions import YES
from ..widgets.basic import STRETCH, Label, button, column, holder, row
from ..widgets.dialogs import attempt
from ..widgets.live_event import EventPage, LiveEvent
from .banner import Banner
from .between_papers import BetweenPapers
from .function_keys import FunctionKeys
from .guidance import Guidance
from .keyboard import HeldKeys, num_lock_is_off, num_lock_message, press_for
from .lookups import round_lines
from .loop import MarkingLoop
from .marks_area import MarksArea
from .part_row import PARTIAL
from .pile_panel import PilePanel
from .prompt import Message, Mood, Prompt
from .top_line import Pick, TopLine
from .ways import Way, puzzle_lines, way_lines, way_names

if TYPE_CHECKING:
    from ...services.comparison import Comparison

_ROWS: dict[int, int] = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}
_ROOM_FOR_THE_PILE = 880  # on a narrower page, the name and the keys need the room more


class MarkPage(EventPage):
    set_up_wanted = Signal()
    used = Signal()

    def __init__(self, live: LiveEvent) -> None:
        super().__init__(live)
        self.loop = MarkingLoop(live, self)
        self._guidance, self._between = Guidance(self), BetweenPapers(self.desk, self.loop)
        self._pile_shown: object = None
        self._held = HeldKeys()
        self.banner = Banner(self.pick_round, self.pick_way)
        self.top = TopLine(self, self.desk, self.loop, self._held)
        self.finder = self.top.finder
        self.marks = MarksArea(self._sheet_clicked, self._open_in_grid)
        self.prompt = Prompt(self.press)
        self.function_keys = FunctionKeys(live, self.loop, self.top.add_late_entrant)
        self.pile = PilePanel(partial(self.open_paper, clicked=True), self._move_pile)
        self._lay_out()
        self._connect()
        drafts = [draft for draft in self.loop.drafts.all() if draft.round_id == self.loop.pile_id]
        if drafts and not self.desk.event.is_locked(self.loop.pile_id):
            self.loop.open_paper(drafts[0].round_id, drafts[0].entrant_id)

    @property
    def _pile_round(self) -> Round:
        return self.desk.event.round(self.loop.pile_id)

    def _lay_out(self) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        pieces = self.banner, self.top, self.marks, self.prompt, self.function_keys
        desk = column(*pieces, spacing=6, grow=self.marks)
        self._work = holder(row(desk, self.pile, spacing=10, grow=desk))
        advice = Label(self.tr("There is nothing to mark yet. Add the rounds and the competitors first."), 16)
        go = button(self.tr("Go to Setup"), self.set_up_wanted.emit, primary=True)
        self._nothing = holder(
            column(STRETCH, row(STRETCH, advice, STRETCH), row(STRETCH, go, STRETCH), STRETCH)
        )
        self.setLayout(column(self._work, self._nothing, margin=10))

    def _connect(self) -> None:
        self.loop.changed.connect(self._show)
        self.loop.changed.connect(self.used)
        self.loop.refused.connect(self.prompt.alarm)
        self.loop.saved.connect(self._confirm)
        self.live.notice.connect(self._tell)
        self.loop.abandoned.connect(self._tell_of_abandoned)
        self.loop.clashed.connect(self._compare)
        self.top.changed.connect(self._show)
        for finder in self.finder, self.top.picker:
            finder.refused.connect(self.prompt.alarm)
            finder.state_changed.connect(self._show_prompt)
        self.top.late_entrant.state_changed.connect(self._show_prompt)
        for chosen in self.finder.picked, self.top.late_entrant.added:
            chosen.connect(lambda who: self.open_paper(self.loop.round_id, who))
        self.finder.shortcut.connect(self._finder_shortcut)
        self.top.picker.shortcut.connect(lambda key: self.pick_round() if key == "/" else None)
        self.finder.escaped.connect(self.loop.close_paper)

    # What the marker does

    def _start_afresh(self) -> None:
        self.top.ask_for_competitor()
        self._between.news = None

    def open_paper(self, round_id: str, entrant_id: str, *, clicked: bool = False) -> None:
        self._start_afresh()
        self.finder.reset()
        self.loop.follow()
        self.loop.open_paper(round_id, entrant_id, clicked=clicked)

    def show_pile(self, round_id: str) -> None:
        self._start_afresh()
        self.loop.choose_pile(round_id)

    def use_way(self, way: Way, puzzle_id: str = "") -> None:
        self._start_afresh()
        attempt(self, partial(self.loop.choose_way, way, puzzle_id))

    def _offer(self, pick: Pick) -> None:
        self.top.offer(pick)
        self.loop.close_paper()

    def pick_round(self) -> None:
        question, hint = self.tr("Which round is this pile?"), self.tr("Round: number or name")
        rounds = Pick(question, hint, lambda query: round_lines(self.desk.results, query), self._round_picked)
        self._offer(replace(rounds, current=self.loop.pile_id))

    def _round_picked(self, round_id: str) -> None:
        by_puzzle = self.loop.way is Way.PUZZLE
        self.show_pile(round_id)
        if by_puzzle and self._pile_round.parts:
            self._pick_puzzle()

    def pick_way(self) -> None:
        question, hint = self.tr("How will you go through this pile?"), self.tr("Way of marking: its number")
        ways = Pick(question, hint, lambda query: way_lines(self._pile_round, query), self._way_picked)
        self._offer(replace(ways, current=self.loop.way.value))

    def _way_picked(self, way: str) -> None:
        if way == Way.PUZZLE:
            self._pick_puzzle()
        else:
            self.use_way(Way(way))

    def _pick_puzzle(self) -> None:
        question, hint = self.tr("Which puzzle?"), self.tr("Puzzle: number or name")
        take = partial(self.use_way, Way.PUZZLE)
        self._offer(Pick(question, hint, lambda query: puzzle_lines(self._pile_round, query), take))

    def _move_pile(self) -> None:
        from .move_dialogs import MovePileDialog

        dialog = MovePileDialog(self, self.desk, self.loop.round_id)
        dialog.accepted.connect(lambda: self.live.notice.emit(dialog.outcome))
        dialog.open()

    def _compare(self, comparison: "Comparison") -> None:
        from ..widgets.conflict_dialog import ConflictDialog

        ConflictDialog(self, comparison).open()

    def _finder_shortcut(self, key: Press) -> None:
        if key == "/":
            self.pick_round()
        elif key != "*":
            self._open_next(-1 if key is Key.PREVIOUS else 1)
        elif not self.loop.toggle_continuous_round():
            self.prompt.alarm()

    def _open_next(self, step: int) -> None:
        if who := self.loop.next_in_pile(step):
            self._open_in_grid(who.id, -1)

    def _open_in_grid(self, entrant_id: str, position: int) -> None:
        entry = self.loop.entry
        if entry and entry.competitor.id != entrant_id and entry.changed:
            entry.halt(
                self.tr("This row is not saved yet. Clear this, and finish the row before going to another.")
            )
        elif entry is None or entry.competitor.id != entrant_id:
            self.open_paper(self.loop.round_id, entrant_id)
        if (entry := self.loop.entry) and entry.competitor.id == entrant_id and position >= 0:
            (entry.sheet.go_to if entry.reading else entry.click)(min(position, entry.sheet.end))
        self.loop.settle()

    def press(self, key: Press) -> None:
        if self.loop.entry:
            self.loop.entry.press(key)
            self.loop.settle()
        else:
            self.top.asking.press(key)

    def _sheet_clicked(self, position: int, what: str | None) -> None:
        entry = self.loop.entry
        if entry is None:
            self.prompt.alarm()
        elif what is None:
            entry.click(position)
        elif what == PARTIAL:
            entry.click_partial_points(position)
        else:
            entry.click_mark(position, what)
        self.loop.settle()

    def save_again(self) -> None:
        entry = self.loop.entry
        if entry and entry.question and entry.question is entry.failure:
            self.press(YES)

    def take_back_mark(self) -> bool:
        """With a paper open, Ctrl+Z means its last mark, and one too many never removes the paper before."""
        entry = self.loop.entry if self.isVisible() else None
        if entry and entry.changed:
            self.press(Key.BACK)
        elif entry:
            self.prompt.alarm()
            self.live.notice.emit(self.tr("To undo an earlier paper, leave this one first with Esc."))
        return entry is not None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entry = self.loop.entry
        if self._held.is_held(event) or not self._work.isVisible():
            return
        if event.key() == Qt.Key.Key_F2:
            self.pick_round()
        elif event.key() == Qt.Key.Key_F10:
            self.pick_way()
        elif self.function_keys.take(event) or entry is None:
            return
        elif num_lock_is_off(event):
            entry.halt(num_lock_message())
            self.loop.settle()
        elif self.loop.way is Way.GRID and event.key() in _ROWS:
            if who := self.loop.next_in_pile(_ROWS[event.key()]):
                self._open_in_grid(who.id, entry.sheet.cursor)
        elif key := press_for(event, literally=entry.sheet.wants is Wants.ANSWER):
            self.press(key)

    def focusNextPrevChild(self, next_: bool) -> bool:
        # A spreadsheet habit: Tab must not carry the keyboard away from the marking.
        in_form = self.loop.entry is None and self.top.asking is self.top.late_entrant
        return super().focusNextPrevChild(next_) if in_form or not self._work.isVisible() else True

    # What the page shows

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._work.isVisible():
            self._show()

    def reload(self) -> None:
        self.loop.follow()
        if self.loop.entry and self.loop.entry.finished:
            return  # it is this page's own save, which ends by showing everything
        self._show()
        if self.finder.text():
            self.finder.refresh()

    def _confirm(self, paper: Paper, checked: bool) -> None:
        self._between.news = self._guidance.saved(
            self.desk.results, paper, checked=checked, whole=not self.loop.puzzle_id
        )

    def _tell_of_abandoned(self, who: Competitor) -> None:
        headline = self.tr("Not saved: what was keyed for {who}").format(who=who)
        self._between.news = Message(
            headline, self.tr("This way of marking keeps no draft."), mood=Mood.QUESTION
        )

    def _tell(self, notice: str) -> None:
        self._between.news = None if self.loop.entry or self.isHidden() else Message(notice, mood=Mood.DONE)
        self._show_prompt()

    def _show(self) -> None:
        event, loop = self.desk.event, self.loop
        ready = event.has_round(loop.round_id)
        self._work.setVisible(ready)
        self._nothing.setVisible(not ready)
        if not ready:
            return
        round_ = event.round(loop.round_id)
        self.banner.show_round(event, round_.id, loop.pile_id)
        self.banner.show_way(way_names()[loop.way][0])
        self.pile.setVisible(loop.way is not Way.GRID and self.width() >= _ROOM_FOR_THE_PILE)
        self.marks.show_marks(self.desk.results, loop)
        self.top.show_state(round_, self._guidance)
        self.function_keys.refresh()
        self._show_pile()
        self._show_prompt()

    def _show_pile(self) -> None:
        results, loop = self.desk.results, self.loop
        if self._pile_shown != (results, loop.round_id, loop.way, loop.puzzle_id):
            self._pile_shown = results, loop.round_id, loop.way, loop.puzzle_id
            if loop.looking_again:
                self.pile.show_looking_again(results, loop.round_id, loop.to_look_at_again)
            else:
                (self.pile.show_check if loop.way.is_check else self.pile.show_pile)(results, loop.round_id)
        open_now = (loop.round_id, loop.entry.competitor.id) if loop.entry else None
        drafts = [d for d in loop.drafts.all() if (d.round_id, d.entrant_id) != open_now]
        if drafts or self.pile.drafts.lines:
            self.pile.show_drafts(results, drafts)

    def _show_prompt(self) -> None:
        entry = self.loop.entry
        if not self.desk.event.has_round(self.loop.round_id):
            return  # none yet, or removed while this page was hidden
        message = (
            self._guidance.for_entry(entry) if entry else self.top.message(self._between, self._guidance)
        )
        if entry and not self.loop.drafts_are_safe and message.mood is Mood.PLAIN:
            unsafe = self.tr("No draft can be written, so finish this paper before closing the program.")
            message = replace(message, detail=unsafe)
        self.prompt.show_message(message)
