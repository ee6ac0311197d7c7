"""Beside the mark list: how many papers are in, the last ones entered, drafts, and who is missing."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QFrame, QProgressBar

from ...domain.competitors import Competitor
from ...language import tr
from ...marking.draft import Draft
from ...marking.loop import MarkingLoop
from ...scoring.results import Results
from ..widgets.basic import OneLine, column
from ..widgets.people_list import PeopleList, PersonLine
from .key_button import KeyButton
from .lookups import last_entered, line_for

_MOST_DRAFTS_SHOWN = 3


class PilePanel(QFrame):
    def __init__(self, open_paper: Callable[[str, str], None], move_pile: Callable[[], None]) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setFixedWidth(232)
        self._shown: object = None
        self.count = OneLine("", 18, bold=True)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedHeight(6)
        self._bar.setAccessibleName(tr("Papers in"))

        def picked(line: PersonLine) -> None:
            open_paper(line.round_id, line.id)

        names = tr("Last entered"), tr("Drafts"), tr("Missing")
        self.last, self.drafts, self.missing = lists = [PeopleList(name, picked) for name in names]
        self._headings = {
            list_: OneLine(list_.accessibleName(), 12, bold=True, tone="quiet") for list_ in lists
        }
        self._move = KeyButton("", tr("Move papers…"), move_pile)
        sections = []
        for list_ in lists:
            list_.setProperty("plain", True)
            sections += [self._headings[list_], list_]
        self._show_short(self.drafts, [])
        self.setLayout(
            column(self.count, self._bar, *sections, self._move, spacing=6, margin=9, grow=self.missing)
        )

    def show_pile(self, loop: MarkingLoop) -> None:
        results, round_id = loop.results, loop.round_id
        if (
            shown := (results, round_id, loop.walk)
        ) != self._shown:  # a key within a paper changes none of it
            self._shown = shown
            if loop.walk.looking_again:
                self._show_looking_again(results, round_id, loop.walk.due(results.rounds[round_id]))
            elif loop.method.is_check:
                self._show_check(results, round_id, loop.walk.due(results.rounds[round_id]))
            else:
                self._show_entering(results, round_id)
        open_now = (round_id, loop.entry.competitor.id) if loop.entry else None
        self._show_drafts(results, [d for d in loop.drafts.all() if (d.round_id, d.entrant_id) != open_now])

    def _show_entering(self, results: Results, round_id: str) -> None:
        progress = results.progress(round_id)
        done, expected, missing = progress.papers_in, progress.expected, len(progress.missing)
        self._show_progress(tr("{done} of {all} papers in", done=done, all=expected), done, expected)
        self._show_short(self.last, last_entered(results, round_id))
        heading = tr("Missing: {count}", count=missing) if missing else tr("Nobody is missing")
        self._show_waiting(heading, progress.missing, round_id)
        self._move.setEnabled(done > 0)

    def _show_check(self, results: Results, round_id: str, due: set[str]) -> None:
        """Without scores, which a blind check must not see."""
        done, solved = len(results.rounds[round_id].checked), results.rounds[round_id].solved
        self._show_progress(tr("{done} of {all} checked", done=done, all=solved), done, solved)
        self._show_short(self.last, [])
        people = [who for who in results.event.entrants(round_id) if who.id in due]
        self._show_waiting(tr("To check: {count}", count=len(people)), people, round_id)

    def _show_looking_again(self, results: Results, round_id: str, due: set[str]) -> None:
        solved = results.rounds[round_id].solved
        self._show_progress(tr("Changed key"), solved - len(due), solved)
        self._show_short(self.last, last_entered(results, round_id))
        people = [who for who in results.event.entrants(round_id) if who.id in due]
        self._show_waiting(tr("To look at again: {count}", count=len(people)), people, round_id)

    def _show_progress(self, text: str, done: int, expected: int) -> None:
        self.count.setText(text)
        self._bar.setRange(0, max(1, expected))
        self._bar.setValue(done)

    def _show_waiting(self, heading: str, people: Sequence[Competitor], round_id: str) -> None:
        self._headings[self.missing].setText(heading)
        self.missing.show_lines([line_for(who, round_id=round_id) for who in people])

    def _show_drafts(self, results: Results, drafts: list[Draft]) -> None:
        event = results.event
        lines = [
            line_for(
                event.competitor(draft.entrant_id),
                # Translators: short for "Round 3".
                tr("R{number}", number=event.position(draft.round_id)),
                draft.round_id,
            )
            for draft in drafts
        ]
        if lines or self.drafts.lines:
            self._show_short(self.drafts, lines, _MOST_DRAFTS_SHOWN)

    def _show_short(self, list_: PeopleList, lines: list[PersonLine], most: int = 99) -> None:
        list_.show_lines(lines)
        list_.setFixedHeight(min(len(lines), most) * list_.row_height + 2)
        list_.setVisible(bool(lines))
        self._headings[list_].setVisible(bool(lines))
