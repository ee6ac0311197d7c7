"""Adding a round, or changing its details."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from PySide6.QtWidgets import QWidget

from ...domain.bonus import Bonus
from ...domain.event import Event
from ...domain.rounds import Round, numbered_round_name
from ...domain.text import tidy
from ...language import speaking, tr, tr_context
from ...services import rounds
from ...services.desk import Desk
from ..widgets.basic import button, field, tick_box
from ..widgets.rank_moves import ChangeForm
from .fields import (
    by_label,
    moment_in,
    moment_text,
    optional_count_in,
    optional_points_in,
    points_in,
    points_text,
)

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
        self._add_rarer_terms(round_)
        self.name.setFocus()

    def _add_rarer_terms(self, round_: Round) -> None:
        """Out of sight in an event that has none of them."""
        bonus, none = round_.bonus, tr("Empty: none")
        self.per_minute = field(
            tr("Bonus for a minute left"), points_text(bonus.per_minute if bonus else None), none
        )
        share = points_text((bonus and bonus.minor_mistake) or None)
        self.minor_mistake = field(
            tr("Its share with a minor mistake"), share, tr("Such as 0.6. Empty: none")
        )
        self.penalty = field(tr("A wrong answer costs"), points_text(-round_.wrong_answer or None), none)
        self.team = tick_box(tr("A team round: teams hand in the papers"), round_.team)
        boxes = self.per_minute, self.minor_mistake, self.penalty, self.team
        more = button(tr("Time bonus, penalty or team round…"), lambda: show(True))
        self.form.addRow("", more)
        for box in boxes:
            self.form.addRow(box.accessibleName(), box)

        def show(shown: bool) -> None:
            self.form.setRowVisible(more, not shown)
            for each in boxes:
                self.form.setRowVisible(each, shown)
            self.per_minute.setFocus()

        show(any(each.terms or each.team for each in self.desk.event.rounds))

    def _bonus(self) -> Bonus | None:
        share = optional_points_in(self.minor_mistake)
        if not (share or self.per_minute.text().strip()):
            return None
        with by_label(per_minute=self.per_minute, minor_mistake=self.minor_mistake):
            return Bonus(points_in(self.per_minute), share or 0)

    def apply(self) -> None:
        with by_label(wrong_answer=self.penalty):
            round_ = replace(
                self.round,
                name=tidy(self.name.text()),
                author=tidy(self.author.text()),
                stated_total=optional_points_in(self.total),
                starts=moment_in(self.starts),
                minutes=optional_count_in(self.minutes),
                continuous=self.continuous.isChecked(),
                protests_until=moment_in(self.deadline),
                bonus=self._bonus(),
                wrong_answer=-abs(optional_points_in(self.penalty) or 0),
                team=self.team.isChecked(),
            )
        if self._is_new:
            rounds.add_round(self.desk, round_)
        else:
            self.carry_out(partial(rounds.change_round, round_=round_, seen=self.round))
