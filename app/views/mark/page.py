"""The Mark page: it lays out the parts, hands keys and clicks to the loop, and shows what came of them."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from ...domain.papers import Paper
from ...entry.keys import Key, Press
from ...entry.sheet import Wants
from ..live import LiveEvent, Page
from ..widgets import STRETCH, Label, button, column, holder, row
from .banner import Banner
from .finder import Finder
from .function_keys import FunctionKeys
from .guidance import Guidance, Keys
from .keyboard import HeldKeys, num_lock_is_off, num_lock_message, press_for
from .late_entrant import LateEntrant
from .lookups import competitor_lines, round_lines
from .loop import MarkingLoop
from .move_dialogs import MovePileDialog
from .paper_head import PaperHead
from .part_row import PARTIAL
from .pile_panel import PilePanel
from .prompt import Message, Mood, Prompt
from .sheet_view import SheetView


class MarkPage(Page):
    set_up_wanted = Signal()

    def __init__(self, live: LiveEvent) -> None:
        super().__init__(live)
        self.loop = MarkingLoop(self.desk, self)
        self._guidance = Guidance(self)
        self._news: Message | None = None
        self._pile_shown: tuple[object, str] | None = None
        self._held = HeldKeys()
        self.banner = Banner(self.pick_round)
        self.finder = Finder(
            self.tr("Competitor: number or name"),
            lambda query: competitor_lines(self.desk.results, self.loop.round_id, query),
            self,
            self._held,
        )
        self.round_finder = Finder(
            self.tr("Round: number or name"), lambda q: round_lines(self.desk.results, q), self, self._held
        )
        self.late_entrant = LateEntrant(self.desk)
        self.head = PaperHead()
        self.sheet = SheetView(self._sheet_clicked)
        self.prompt = Prompt(self.press)
        self.function_keys = FunctionKeys(live, self.loop, self.add_late_entrant)
        self.pile = PilePanel(
            self.open_paper, lambda: MovePileDialog(self, self.desk, self.loop.round_id).open()
        )
        self._asking: Finder | LateEntrant = self.finder  # while no paper is open
        self._lay_out()
        self._connect()
        if drafts := [draft for draft in self.loop.drafts.all() if draft.round_id == self.loop.pile_id]:
            self.loop.open_paper(drafts[0].round_id, drafts[0].entrant_id)

    def _lay_out(self) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._top = QStackedWidget()
        self._top.setFixedHeight(58)
        for widget in self.finder, self.round_finder, self.late_entrant, self.head:
            self._top.addWidget(widget)
        self._no_list = Label(
            self.tr("This round has no puzzle list: each paper is one total."), 16, tone="quiet"
        )
        self._no_list.setAlignment(Qt.AlignmentFlag.AlignCenter)
        middle = column(self.sheet, self._no_list, spacing=0)
        desk = column(self.banner, self._top, middle, self.prompt, self.function_keys, spacing=6, grow=middle)
        self._work = holder(row(desk, self.pile, spacing=10, grow=desk))
        advice = Label(self.tr("There is nothing to mark yet. Add the rounds and the competitors first."), 16)
        go = button(self.tr("Go to Setup"), self.set_up_wanted.emit, primary=True)
        self._nothing = holder(
            column(STRETCH, row(STRETCH, advice, STRETCH), row(STRETCH, go, STRETCH), STRETCH)
        )
        self.setLayout(column(self._work, self._nothing, margin=10))

    def _connect(self) -> None:
        self.loop.changed.connect(self._show)
        self.loop.refused.connect(self.prompt.alarm)
        self.loop.saved.connect(self._confirm)
        self.live.notice.connect(self._tell)
        for finder in self.finder, self.round_finder:
            finder.refused.connect(self.prompt.alarm)
            finder.state_changed.connect(self._show_prompt)
        self.finder.picked.connect(lambda who: self.open_paper(self.loop.round_id, who))
        self.finder.shortcut.connect(self._finder_shortcut)
        self.finder.escaped.connect(self.loop.close_paper)
        self.round_finder.picked.connect(self._round_picked)
        self.late_entrant.added.connect(lambda who: self.open_paper(self.loop.round_id, who))
        self.late_entrant.state_changed.connect(self._show_prompt)
        for box in self.round_finder, self.late_entrant:
            box.escaped.connect(lambda: self._ask(self.finder))

    # What the marker does

    def open_paper(self, round_id: str, entrant_id: str) -> None:
        self._asking, self._news = self.finder, None
        self.finder.reset()
        self.loop.follow()
        self.loop.open_paper(round_id, entrant_id)

    def pick_round(self) -> None:
        self._asking = self.round_finder
        self.loop.close_paper()

    def _round_picked(self, round_id: str) -> None:
        self._asking, self._news = self.finder, None
        self.loop.choose_pile(round_id)

    def add_late_entrant(self) -> None:
        self.late_entrant.begin(self.finder.text().strip())
        self.finder.reset()
        self._ask(self.late_entrant)

    def _ask(self, box: Finder | LateEntrant) -> None:
        self._asking = box
        self._show()

    def _finder_shortcut(self, key: str) -> None:
        if key == "/":
            self.pick_round()
        elif not self.loop.toggle_continuous_round():
            self.prompt.alarm()

    def press(self, key: Press) -> None:
        if self.loop.entry:
            self.loop.entry.press(key)
            self.loop.settle()
        else:
            self._asking.press(key)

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
        elif self.function_keys.take(event) or entry is None:
            return
        elif num_lock_is_off(event):
            entry.halt(num_lock_message())
            self.loop.settle()
        elif key := press_for(event, literally=entry.sheet.wants is Wants.ANSWER):
            self.press(key)

    def focusNextPrevChild(self, next_: bool) -> bool:
        # A spreadsheet habit: Tab must not carry the keyboard away from the marking.
        in_form = self.loop.entry is None and self._asking is self.late_entrant
        return super().focusNextPrevChild(next_) if in_form or not self._work.isVisible() else True

    # What the page shows

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.setFocus()

    def reload(self) -> None:
        self.loop.follow()
        self._show()
        if self.finder.text():
            self.finder.refresh()

    def _confirm(self, paper: Paper) -> None:
        self._news = self._guidance.saved(self.desk.results, paper)

    def _tell(self, notice: str) -> None:
        self._news = None if self.loop.entry else Message(notice, mood=Mood.DONE)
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
        self.sheet.setVisible(bool(round_.parts))
        self._no_list.setVisible(not round_.parts)
        self.sheet.show_round(round_)
        self.sheet.show_entry(loop.entry)
        if loop.entry:
            self.head.show_entry(loop.entry, self._guidance.echo(loop.entry))
        self._give_keyboard_to(self.head if loop.entry else self._asking)
        self.function_keys.refresh()
        self._show_pile()
        self._show_prompt()

    def _give_keyboard_to(self, widget: QWidget) -> None:
        if self._top.currentWidget() is widget and (self.focusProxy() or widget is self.head):
            return
        self.setFocusProxy(None if widget is self.head else widget)  # type: ignore[arg-type]
        self._top.setCurrentWidget(widget)
        self.setFocus()

    def _show_pile(self) -> None:
        results, loop = self.desk.results, self.loop
        if self._pile_shown != (results, loop.round_id):
            self._pile_shown = results, loop.round_id
            self.pile.show_pile(results, loop.round_id)
        open_now = (loop.round_id, loop.entry.competitor.id) if loop.entry else None
        self.pile.show_drafts(
            results, [d for d in loop.drafts.all() if (d.round_id, d.entrant_id) != open_now]
        )

    def _show_prompt(self) -> None:
        entry = self.loop.entry
        message = self._guidance.for_entry(entry) if entry else self._between_papers()
        if entry and not self.loop.drafts_are_safe and message.mood is Mood.PLAIN:
            unsafe = self.tr("No draft can be written, so finish this paper before closing the program.")
            message = replace(message, detail=unsafe)
        self.prompt.show_message(message)

    def _between_papers(self) -> Message:
        box, cancel = self._asking, (Key.ESCAPE, self.tr("Cancel"))
        if isinstance(box, LateEntrant):
            headline = box.problem or self.tr("Add a late entrant")
            add = (Key.ENTER, self.tr("Add, and open their paper"))
            mood = Mood.STOP if box.problem else Mood.PLAIN
            return Message(headline, self.tr("They will be in every round at once."), (add, cancel), mood)
        if box.stop:
            return self._guidance.stopped(box.stop)
        choosing: Keys = ("+", self.tr("Next match")), ("-", self.tr("Previous match"))
        if box is self.round_finder:
            keys = ((Key.ENTER, self.tr("Mark this round")), *choosing, cancel)
            return Message(
                self.tr("Which round is this pile?"), self.tr("Type its number, or click it."), keys
            )
        if box.matches.lines and not box.matches.currentIndex().isValid():
            return Message(
                self.tr("Which of these?"), self.tr("Type more, or choose one."), (*choosing, cancel)
            )
        advice = self.tr("Type the competitor's number, or a few letters of the name.")
        if not self.desk.event.competitors:
            advice = self.tr("There are no competitors yet. Add them in Setup, or one at a time with F7.")
        return replace(
            self._news or Message(self.tr("Whose paper is next?"), advice), keys=self._finder_keys()
        )

    def _finder_keys(self) -> Keys:
        keys: Keys = (Key.ENTER, self.tr("Open the paper")), ("/", self.tr("Another round"))
        continuous = next(
            (r for r in self.desk.event.rounds if r.continuous and r.id != self.loop.pile_id), None
        )
        if continuous is None:
            return keys
        if self.loop.round_id != self.loop.pile_id:
            return (*keys, ("*", self.tr("Back to the pile")))
        return (*keys, ("*", self.tr("One paper of {round}").format(round=continuous.name)))
