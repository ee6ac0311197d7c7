"""The rules, beside a live example and the ranks that a change would move."""

from functools import partial

from PySide6.QtCore import Qt

from ...domain.refusal import Refusal, listed
from ...domain.text import tidy
from ...language import tr
from ...reports.example import example_table
from ...services import events
from ...services.desk import Desk
from ...services.rehearsal import rehearse
from ..widgets.basic import STRETCH, Label, OneLine, button, column, field, row, scrolling
from ..widgets.dialogs import attempt, refusal_text
from ..widgets.live_event import EventPage, LiveEvent
from ..widgets.rank_moves import MovesList, ReopeningNotice
from ..widgets.table_view import TableView
from .play_off_dialog import PlayOffDialog
from .rules_form import RulesForm

_SCROLL_BAR = 20


class RulesTab(EventPage):
    def __init__(self, live: LiveEvent) -> None:
        super().__init__(live)
        self.form, self.moves, self.problem = RulesForm(), MovesList(), Label(wrap=True)
        self.words = Label("", 16, bold=True, wrap=True)
        self._note = Label(tone="quiet", wrap=True)
        self._play_off = OneLine(tone="quiet")
        self.example = TableView(tr("Example"), lambda *_: None, sortable=False)
        self.example.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.is_edited, self._seen = False, self.desk.event.rules
        self._apply = button(tr("Use these rules"), self._use, primary=True)
        self._revert = button(tr("Keep the old ones"), self._forget)
        self.reason = field(tr("Reason"), hint=tr("Why, for the history (optional)"))
        self.reopening = ReopeningNotice(self.reason)
        self.form.edited.connect(self._preview)
        play_off = row(
            button(tr("Play-off or jury order…"), lambda: PlayOffDialog(self, self.desk).open()),
            self._play_off,
            grow=self._play_off,
        )
        left = scrolling(column(self.form, STRETCH))
        left.setFixedWidth(max(510, self.form.sizeHint().width() + _SCROLL_BAR))
        example = column(Label(tr("An invented example"), tone="quiet"), self.example, self._note, spacing=4)
        right = column(
            self.words,
            example,
            self.problem,
            self.moves,
            self.reopening,
            self.reason,
            row(self._apply, self._revert, STRETCH),
            STRETCH,
            play_off,
            spacing=12,
        )
        effects = scrolling(right)
        self.setLayout(row(left, effects, spacing=28, margin=18, grow=effects))

    def reload(self) -> None:
        event = self.desk.event
        if not self.is_edited:
            self._seen = event.rules
            self.form.show_rules(event)
        self._play_off.setText(
            listed([event.competitor(id_).name for id_ in event.play_off if event.has_entrant(id_)], 8)
        )
        self._preview()

    def _change(self, desk: Desk) -> None:
        """Only what was edited, so that another station's change to the other rules stands."""
        wanted = vars(self.form.applied_to(self._seen))
        events.change_rules(
            desk, **{key: value for key, value in wanted.items() if value != getattr(self._seen, key)}
        )

    def _preview(self) -> None:
        try:
            after = rehearse(self.desk, self._change)
        except Refusal as refusal:
            self._show_state(refusal_text(refusal), edited=True)
            self.reopening.hide()
            return
        rules = after.event.rules
        self.words.setText(f"{rules} {rules.about_teams}".strip())
        self.example.show_table(table := example_table(rules))
        self.example.setFixedHeight(38 + 26 * len(table.rows))
        self._note.setText("\n".join(table.notes))
        self.moves.show_change(self.desk.results, after)
        self.reopening.show_change(self.desk, self._change)
        self._show_state("", edited=rules != self.desk.event.rules)

    def _show_state(self, problem: str, *, edited: bool) -> None:
        self.is_edited = edited
        if problem:
            self.problem.say(problem, "bad")
        else:
            self.problem.say(tr("⚠ These rules are not in use yet.") if edited else "", "warning")
        self.moves.setVisible(edited and not problem)
        self._apply.setVisible(edited and not problem)
        self.reason.setVisible(edited and not problem)
        self._revert.setVisible(edited)

    def _use(self) -> None:
        with self.desk.because(tidy(self.reason.text())):
            if attempt(self, self.reopening.check_reason) and attempt(self, partial(self._change, self.desk)):
                self._forget()

    def _forget(self) -> None:
        self.is_edited = False
        self.reason.clear()
        self.reload()
