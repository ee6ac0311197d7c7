"""Adding a round, or changing its details."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from ...domain.event import Event
from ...domain.refusal import Refusal
from ...domain.rounds import Round, numbered_round_name
from ...domain.text import tidy
from ...language import speaking, tr, tr_context
from ...services import rounds
from ...services.desk import Desk
from ..widgets.basic import button, field, literal, tick_box
from ..widgets.rank_moves import ChangeForm
from .fields import (
    moment_in,
    moment_text,
    optional_count_in,
    optional_points_in,
    points_text,
)
from .round_terms import RoundTerms

_USUAL_BREAK_MINUTES = 10


def _next_round(event: Event) -> Round:
    """Like the last round, and following it."""
    with speaking(event.language):  # the name is stored, and printed on the documents
        name = numbered_round_name(len(event.rounds) + 1, event.language)
    last = event.rounds[-1] if event.rounds else None
    if last is None:
        return Round(name)
    starts = (
        last.starts + timedelta(minutes=last.minutes + _USUAL_BREAK_MINUTES)
        if last.starts and last.minutes
        else None
    )
    return Round(name, stated_total=last.stated_total, starts=starts, minutes=last.minutes)


class RoundDialog(ChangeForm):
    def __init__(self, parent: QWidget, desk: Desk, round_: Round | None = None) -> None:
        title, verb = (
            (tr("Edit round"), tr_context("verb", "Change")) if round_ else (tr("Add a round"), tr("Add"))
        )
        super().__init__(parent, desk, title, verb)
        self._is_new = round_ is None
        self.round = round_ = round_ or _next_round(desk.event)
        optional = tr("Optional")
        self.name = field(tr("Name"), round_.name)
        self.author = field(tr("Author"), round_.author, optional)
        self.total = field(
            tr("Stated total"), points_text(round_.stated_total), tr("As the booklet gives it")
        )
        starts = moment_text(round_.starts)
        self.starts = field(tr("Starts"), starts, tr("Optional, such as 2025-09-29 09:00"))
        self.minutes = field(tr("Minutes"), str(round_.minutes or ""), optional)
        self.continuous = tick_box(
            tr("Continuous: solved in place of the round that someone sits out"), round_.continuous
        )
        self.deadline = field(tr("Protests until"), moment_text(round_.protests_until), optional)
        for box in (
            self.name,
            self.author,
            self.total,
            self.starts,
            self.minutes,
            self.deadline,
            self.continuous,
        ):
            self.form.addRow(box.accessibleName(), box)
        self._add_divisions(round_)
        self._add_rarer_terms(round_)
        self.name.setFocus()

    def _add_divisions(self, round_: Round) -> None:
        names = self.desk.event.rules.divisions
        self.divisions = {name: tick_box(literal(name), round_.is_for(name)) for name in names}
        if self.divisions:
            grid = QGridLayout()
            for at, box in enumerate(self.divisions.values()):
                grid.addWidget(box, at // 3, at % 3, Qt.AlignmentFlag.AlignLeft)
            self.form.addRow(tr("Solved by"), grid)

    def _add_rarer_terms(self, round_: Round) -> None:
        """Out of sight in an event that has none of them."""
        self.terms = RoundTerms(round_)
        self.show_beside(self.terms)
        more = button(tr("Time bonus, penalty or team round…"), lambda: show(True))
        self.form.addRow("", more)

        def show(shown: bool) -> None:
            self.form.setRowVisible(more, not shown)
            self.terms.setVisible(shown)
            self.terms.setFocus()

        show(any(each.terms or each.team for each in self.desk.event.rounds))

    def _only(self) -> tuple[str, ...]:
        ticked = tuple(name for name, box in self.divisions.items() if box.isChecked())
        if self.divisions and not ticked:
            raise Refusal(tr("No division would solve this round. Tick at least one."))
        return () if len(ticked) == len(self.divisions) else ticked

    def apply(self) -> None:
        round_ = replace(
            self.terms.applied_to(self.round),
            name=tidy(self.name.text()),
            author=tidy(self.author.text()),
            stated_total=optional_points_in(self.total),
            starts=moment_in(self.starts),
            minutes=optional_count_in(self.minutes),
            continuous=self.continuous.isChecked(),
            protests_until=moment_in(self.deadline),
            only=self._only(),
        )
        if self._is_new:
            rounds.add_round(self.desk, round_)
        else:
            self.carry_out(partial(rounds.change_round, round_=round_, seen=self.round))
