"""A round's own rules, above an example of what they do: its bonus, its penalty, and how many puzzles count."""

from dataclasses import replace
from enum import StrEnum

from PySide6.QtWidgets import QFormLayout, QWidget

from ...domain.bonus import Bonus
from ...domain.points import ONE, points_list_text
from ...domain.refusal import BadSetting, Refusal
from ...domain.rounds import Round
from ...language import tr
from ...reports.example import round_example
from ..widgets.basic import STRETCH, Choices, Label, column, field, tick_box
from .fields import by_label, optional_count_in, optional_points_in, points_in, points_list_in, points_text


class BonusRule(StrEnum):
    FULL_MINUTES = "full-minutes"
    SECONDS = "seconds"
    PLACES = "places"
    ERRORS = "errors"

    @classmethod
    def of(cls, bonus: Bonus | None) -> "BonusRule":
        if bonus and bonus.by_place:
            return cls.PLACES
        if bonus and bonus.per_error:
            return cls.ERRORS
        return cls.SECONDS if bonus and bonus.by_the_second else cls.FULL_MINUTES


class RoundTerms(QWidget):
    def __init__(self, round_: Round) -> None:
        super().__init__()
        bonus, none = round_.bonus, tr("Empty: none")
        rules = [
            (tr("For each full minute"), BonusRule.FULL_MINUTES.value),
            (tr("By the second"), BonusRule.SECONDS.value),
            (tr("By finishing order"), BonusRule.PLACES.value),
            (tr("On any paper, less its errors"), BonusRule.ERRORS.value),
        ]
        self.rule = Choices(tr("A time bonus is paid"), rules, BonusRule.of(bonus).value)
        self.per_minute = field(
            tr("Bonus for a minute left"), points_text((bonus and bonus.per_minute) or None), none
        )
        share = points_text((bonus and bonus.minor_mistake) or None)
        self.minor_mistake = field(
            tr("Its share with a minor mistake"), share, tr("Such as 0.6. Empty: none")
        )
        self.per_error = field(tr("An error takes off"), points_text((bonus and bonus.per_error) or None))
        awards, example = (
            points_list_text(each) for each in (bonus.by_place if bonus else (), (50 * ONE, 30 * ONE))
        )
        self.by_place = field(tr("Bonus for each place"), awards, example)
        self.penalty = field(tr("A wrong answer costs"), points_text(-round_.wrong_answer or None), none)
        self.best_puzzles = field(
            tr("Best puzzles that count"), str(round_.best_puzzles or ""), tr("Empty: all of them")
        )
        self.team = tick_box(tr("A team round: teams hand in the papers"), round_.team)
        self._example_title, self.example = (
            Label(tr("An invented example"), tone="quiet"),
            Label(size=13, wrap=True),
        )
        self._lay_out()

    def _lay_out(self) -> None:
        self._form = QFormLayout()
        figures = (
            self.per_minute,
            self.minor_mistake,
            self.per_error,
            self.by_place,
            self.penalty,
            self.best_puzzles,
        )
        for box in self.rule, *figures:
            self._form.addRow(box.accessibleName(), box)
        self._form.addRow(self.team)
        for figure in figures:
            figure.textChanged.connect(self._follow)
        self.rule.currentIndexChanged.connect(self._follow)
        self.setLayout(column(self._form, self._example_title, self.example, STRETCH, spacing=6))
        self.setFocusProxy(self.per_minute)
        self._follow()

    @property
    def _rule(self) -> BonusRule:
        return BonusRule(self.rule.currentData())

    def _follow(self) -> None:
        shown = {
            self.per_minute: self._rule is not BonusRule.PLACES,
            self.minor_mistake: self._rule in (BonusRule.FULL_MINUTES, BonusRule.SECONDS),
            self.per_error: self._rule is BonusRule.ERRORS,
            self.by_place: self._rule is BonusRule.PLACES,
        }
        for box, is_shown in shown.items():
            self._form.setRowVisible(box, is_shown)
        try:
            lines = round_example(self.applied_to(Round("Example")))
        except Refusal:
            lines = []  # it is only half typed, and the form says what is wrong when it is sent
        self._example_title.setVisible(bool(lines))
        self.example.setText("\n\n".join(lines).replace(" = ", "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}"))

    def _bonus(self) -> Bonus | None:
        if self._rule is BonusRule.PLACES:
            return Bonus(by_place=awards) if (awards := points_list_in(self.by_place)) else None
        other = self.per_error if self._rule is BonusRule.ERRORS else self.minor_mistake
        if not (optional_points_in(other) or self.per_minute.text().strip()):
            return None
        if self._rule is BonusRule.ERRORS:
            if not (cost := abs(points_in(self.per_error))):
                raise BadSetting("per_error", tr("it cannot be {value}. Use more than 0.", value=0))
            return Bonus(points_in(self.per_minute), per_error=cost)
        return Bonus(
            points_in(self.per_minute), optional_points_in(other) or 0, self._rule is BonusRule.SECONDS
        )

    def applied_to(self, round_: Round) -> Round:
        with by_label(
            per_minute=self.per_minute,
            minor_mistake=self.minor_mistake,
            per_error=self.per_error,
            by_place=self.by_place,
            wrong_answer=self.penalty,
            best_puzzles=self.best_puzzles,
        ):
            return replace(
                round_,
                bonus=self._bonus(),
                wrong_answer=-abs(optional_points_in(self.penalty) or 0),
                best_puzzles=optional_count_in(self.best_puzzles),
                team=self.team.isChecked(),
            )
