"""Beside the sheet: how many papers are in, the last ones entered, drafts, and who is missing."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QProgressBar

from ...marking.draft import Draft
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
        self.count = OneLine("", 18, bold=True)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedHeight(6)
        self._bar.setAccessibleName(self.tr("Papers in"))

        def picked(line: PersonLine) -> None:
            open_paper(line.round_id, line.id)

        names = self.tr("Last entered"), self.tr("Drafts"), self.tr("Missing")
        self.last, self.drafts, self.missing = lists = [PeopleList(name, picked) for name in names]
        self._headings = {
            list_: OneLine(list_.accessibleName(), 12, bold=True, tone="quiet") for list_ in lists
        }
        self._move = KeyButton("", self.tr("Move papers to another round…"), move_pile)
        sections = []
        for list_ in lists:
            list_.setProperty("plain", True)
            sections += [self._headings[list_], list_]
        self._show_short(self.drafts, [])
        self.setLayout(
            column(self.count, self._bar, *sections, self._move, spacing=6, margin=9, grow=self.missing)
        )

    def show_pile(self, results: Results, round_id: str) -> None:
        progress = results.progress(round_id)
        self.count.setText(
            self.tr("{n} of {all} papers in").format(n=progress.papers_in, all=progress.expected)
        )
        self._bar.setRange(0, max(1, progress.expected))
        self._bar.setValue(progress.papers_in)
        self._show_short(self.last, last_entered(results, round_id))
        self.missing.show_lines([line_for(who, round_id=round_id) for who in progress.missing])
        missing = self.tr("Missing: {n}").format(n=len(progress.missing))
        self._headings[self.missing].setText(missing if progress.missing else self.tr("Nobody is missing"))
        self._move.setEnabled(progress.papers_in > 0)

    def show_check(self, results: Results, round_id: str) -> None:
        """Without scores, which a blind check must not see."""
        result = results.rounds[round_id]
        due = [
            who
            for who in results.event.entrants(round_id)
            if who.id in result.pile and result.pile[who.id].solved and who.id not in result.checked
        ]
        self.count.setText(self.tr("{n} of {all} checked").format(n=len(result.checked), all=result.solved))
        self._bar.setRange(0, max(1, result.solved))
        self._bar.setValue(len(result.checked))
        self._show_short(self.last, [])
        self.missing.show_lines([line_for(who, round_id=round_id) for who in due])
        self._headings[self.missing].setText(self.tr("To check: {n}").format(n=len(due)))

    def show_looking_again(self, results: Results, round_id: str, left: set[str]) -> None:
        solved = results.rounds[round_id].solved
        self.count.setText(self.tr("Answer key changed"))
        self._bar.setRange(0, max(1, solved))
        self._bar.setValue(solved - len(left))
        self._show_short(self.last, last_entered(results, round_id))
        due = [who for who in results.event.entrants(round_id) if who.id in left]
        self.missing.show_lines([line_for(who, round_id=round_id) for who in due])
        self._headings[self.missing].setText(self.tr("To look at again: {n}").format(n=len(due)))

    def show_drafts(self, results: Results, drafts: list[Draft]) -> None:
        event = results.event
        lines = [
            line_for(event.competitor(d.entrant_id), f"R{event.position(d.round_id)}", d.round_id)
            for d in drafts
        ]
        self._show_short(self.drafts, lines, _MOST_DRAFTS_SHOWN)

    def _show_short(self, list_: PeopleList, lines: list[PersonLine], most: int = 99) -> None:
        list_.show_lines(lines)
        list_.setFixedHeight(min(len(lines), most) * list_.row_height + 2)
        list_.setVisible(bool(lines))
        self._headings[list_].setVisible(bool(lines))
