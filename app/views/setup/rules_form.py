"""The scoring rules as a form in plain words."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from ...domain.event import Event
from ...domain.refusal import Refusal
from ...domain.rules import PRESETS, SHARE_OF_BEST, SUM, Rules, preset
from ...language import tr
from ..widgets.basic import Choices, field, tick_box
from .contest_rules import ContestRuleRows
from .fields import by_label, count_in, optional_count_in, points_in, points_text
from .tie_break_rows import TieBreakRows

_CONTEST = "contest"  # no preset: it shows the rules of such contests


def _scoring_terms(rules: Rules) -> tuple[object, ...]:
    """Equal for two sets of rules that give the same standings."""
    rounding = rules.decimals if rules.round_each_round else None
    shares = (rules.scale, rounding) if rules.scoring == SHARE_OF_BEST else None
    return shares, rules.best_rounds, rules.tie_breaks, rules.has_contest_rules


class RulesForm(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        names = {
            "24hpc": tr("24 Hours Puzzle Championship"),
            "wpc": tr("World Puzzle or Sudoku Championship"),
            "gp": tr("Grand Prix"),
        }
        self.preset = Choices(
            tr("Preset"),
            [
                (tr("Own rules"), ""),
                *((names[name], name) for name in PRESETS),
                (tr("School, national or crossword contest"), _CONTEST),
            ],
        )
        ways = [
            (tr("A share of its best score"), SHARE_OF_BEST),
            (tr("Its puzzle score: the plain sum"), SUM),
        ]
        self.scoring = Choices(tr("A round counts as"), ways)
        self.scale, self.decimals = field(tr("The best score is worth")), field(tr("Decimals"))
        self.round_each = tick_box(tr("Round each share before adding"))
        self.best_rounds = field(tr("Best rounds that count"), hint=tr("Empty: all of them"))
        self.rounds_each = field(tr("Rounds for each competitor"), hint=tr("Empty: all. It only warns"))
        self.prize_places = field(tr("Prizes in a category"))
        self.best_of_country = tick_box(tr("A prize for the best of each country"))
        self.official_podium = tick_box(tr("The podium is the official one"))
        self._event = Event("Rules")
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 6, 0)  # clear of the scroll bar
        for box in (
            self.preset,
            self.scoring,
            self.scale,
            self.decimals,
            self.round_each,
            self.best_rounds,
            self.rounds_each,
            self.prize_places,
            self.best_of_country,
            self.official_podium,
        ):
            self._form.addRow(box.accessibleName(), box)
        self.tie_breaks = TieBreakRows(self._form, tr("Ties are broken by"), self._edited)
        self.contest = ContestRuleRows(self._form, self._edited)
        self.preset.fit_texts()
        for box in self.scale, self.decimals, self.best_rounds, self.rounds_each, self.prize_places:
            box.textEdited.connect(self._edited)
        for tick in self.round_each, self.best_of_country, self.official_podium:
            tick.clicked.connect(self._edited)
        self.scoring.activated.connect(self._edited)
        self.preset.activated.connect(self._take_preset)

    def show_rules(self, event: Event) -> None:
        self._event, rules = event, event.rules
        self.contest.show_rules(event, rules)
        self.rounds_each.setText(str(rules.rounds_each or ""))
        self.prize_places.setText(str(rules.prize_places))
        self.best_of_country.setChecked(rules.best_of_country)
        self.official_podium.setChecked(rules.official_podium)
        self._form.setRowVisible(self.official_podium, not all(who.official for who in event.roster))
        self._form.setRowVisible(self.prize_places, event.ceremony is None)  # an own list has its own places
        self._show_scoring(rules)

    def _show_scoring(self, rules: Rules) -> None:
        self.scoring.setCurrentIndex(self.scoring.findData(rules.scoring))
        self.scale.setText(points_text(rules.scale))
        self.decimals.setText(str(rules.decimals))
        self.round_each.setChecked(rules.round_each_round)
        self.best_rounds.setText(str(rules.best_rounds or ""))
        self._arrange(rules.tie_breaks)

    def _take_preset(self) -> None:
        if self.preset.currentData() == _CONTEST:
            self.contest.show_all()
        elif self.preset.currentData():
            self.contest.shows_all = False
            self.contest.show_rules(self._event, preset(self.preset.currentData()))
            self._show_scoring(preset(self.preset.currentData()))
            self.edited.emit()

    def _edited(self) -> None:
        self._arrange(self.tie_breaks.chosen)
        self.edited.emit()

    def _arrange(self, tie_breaks: tuple[str, ...]) -> None:
        """Show only the rows that apply, and name the preset that fits."""
        is_a_contest = self.contest.shows_all or self._event.rules.has_contest_rules
        self.tie_breaks.show(self._event, tie_breaks, with_time=is_a_contest)
        self.contest.arrange(self._event)
        for each in self.scale, self.decimals, self.round_each:
            self._form.setRowVisible(each, self.scoring.currentData() == SHARE_OF_BEST)
        with suppress(Refusal):
            rules = self.applied_to(Rules())
            alike = next(
                (name for name, each in PRESETS.items() if _scoring_terms(each) == _scoring_terms(rules)), ""
            )
            shown = _CONTEST if self.contest.shows_all or rules.has_contest_rules else alike
            self.preset.setCurrentIndex(self.preset.findData(shown))

    def applied_to(self, rules: Rules) -> Rules:
        """Those rules, with what this form sets."""
        with by_label(
            scale=self.scale,
            decimals=self.decimals,
            best_rounds=self.best_rounds,
            rounds_each=self.rounds_each,
            prize_places=self.prize_places,
            tie_breaks=self.tie_breaks.boxes[0],
        ):
            return replace(
                self.contest.applied_to(rules),
                scoring=self.scoring.currentData(),
                scale=points_in(self.scale),
                decimals=count_in(self.decimals),
                round_each_round=self.round_each.isChecked(),
                best_rounds=optional_count_in(self.best_rounds),
                rounds_each=optional_count_in(self.rounds_each),
                prize_places=count_in(self.prize_places),
                best_of_country=self.best_of_country.isChecked(),
                official_podium=self.official_podium.isChecked(),
                tie_breaks=self.tie_breaks.chosen,
            )
