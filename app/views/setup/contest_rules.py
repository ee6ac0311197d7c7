"""The rules of school, national and crossword contests, as rows of the rules form.

Only those that the event uses are on show, until the organiser asks for the others.
"""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QFormLayout, QWidget

from ...domain.event import Event
from ...domain.finish import duration_text
from ...domain.rules import PlayOffStarts, Rules
from ...language import tr
from ..widgets.basic import button, field
from .birth_categories import BirthCategoryLines
from .fields import by_label, duration_in, names_in, optional_count_in
from .tie_break_rows import TieBreakRows


class ContestRuleRows:
    def __init__(self, form: QFormLayout, edited: Callable[[], None]) -> None:
        self._form, self._edited = form, edited
        self.shows_all = False
        self._in_use = Rules()
        self.divisions = field(tr("Divisions"), hint=tr("Such as Juniors, Seniors"))
        self.births = BirthCategoryLines()
        self.team_best = field(tr("Team members who count"), hint=tr("Empty: all of them"))
        self.finalists = field(tr("Finalists in a play-off"), hint=tr("Empty: no play-off"))
        self.longest_delay = field(tr("The last starts after"), hint=tr("Such as 10:00"))
        self.more = button(tr("More rules…"), self.show_all)
        form.addRow(self.divisions.accessibleName(), self.divisions)
        form.addRow(self.births)
        form.addRow(self.team_best.accessibleName(), self.team_best)
        self.team_tie_breaks = TieBreakRows(form, tr("Ties between teams"), edited, of_teams=True)
        for box in self.finalists, self.longest_delay:
            form.addRow(box.accessibleName(), box)
        form.addRow("", self.more)
        for box in self.divisions, self.team_best, self.finalists, self.longest_delay:
            box.textEdited.connect(lambda: edited())
        self.births.edited.connect(edited)

    def show_all(self) -> None:
        self.shows_all = True
        self._edited()
        self.divisions.setFocus()

    def show_rules(self, event: Event, rules: Rules) -> None:
        self._in_use, starts = rules, rules.play_off_starts
        self.divisions.setText(", ".join(rules.divisions))
        self.births.show_categories(rules.birth_categories)
        self.team_best.setText(str(rules.team_best or ""))
        self.finalists.setText(str(starts.finalists) if starts else "")
        self.longest_delay.setText(duration_text(starts.longest_delay) if starts else "")
        self.team_tie_breaks.show(event, rules.team_tie_breaks)

    def arrange(self, event: Event) -> None:
        rules = self._in_use
        about_teams = self.shows_all or bool(rules.team_best or rules.team_tie_breaks)
        shown: dict[QWidget, object] = {
            self.divisions: rules.divisions,
            self.births: rules.birth_categories,
            self.team_best: about_teams,
            self.finalists: rules.play_off_starts,
            self.longest_delay: rules.play_off_starts,
        }
        for box, is_used in shown.items():
            self._form.setRowVisible(box, self.shows_all or bool(is_used))
        self.team_tie_breaks.show(event, self.team_tie_breaks.chosen, visible=about_teams)
        self._form.setRowVisible(self.more, rules.has_contest_rules and not self.shows_all)

    def _divisions(self) -> tuple[str, ...]:
        """A name from a definition may have a comma of its own."""
        is_unchanged = self.divisions.text() == ", ".join(self._in_use.divisions)
        return self._in_use.divisions if is_unchanged else names_in(self.divisions)

    def _play_off(self) -> PlayOffStarts | None:
        if (finalists := optional_count_in(self.finalists)) is None:
            return None
        with by_label(finalists=self.finalists, longest_delay=self.longest_delay):
            return PlayOffStarts(finalists, duration_in(self.longest_delay))

    def applied_to(self, rules: Rules) -> Rules:
        with by_label(
            divisions=self.divisions,
            categories=self.births,
            team_best=self.team_best,
            team_tie_breaks=self.team_tie_breaks.boxes[0],
        ):
            return replace(
                rules,
                divisions=self._divisions(),
                birth_categories=self.births.categories(),
                team_best=optional_count_in(self.team_best),
                team_tie_breaks=self.team_tie_breaks.chosen,
                play_off_starts=self._play_off(),
            )
