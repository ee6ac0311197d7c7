"""What applies to the whole event. A field takes effect when it is left."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFormLayout

from ...domain.refusal import Refusal
from ...domain.rules import SHARE_OF_BEST, SUM
from ...domain.text import tidy
from ...services import events
from ..dialogs import choose_file
from ..live import LiveEvent, Page
from ..widgets import STRETCH, Choices, Label, button, column, field, holder, row
from .fields import count_in, optional_count_in, points_in, points_text


class EventTab(Page):
    def __init__(self, live: LiveEvent) -> None:
        super().__init__(live)
        self.name = field(self.tr("Name"))
        self.place = field(self.tr("Place and date"), hint=self.tr("Printed beside the name on every sheet"))
        ways = [
            (self.tr("Each round as a share of its best score"), SHARE_OF_BEST),
            (self.tr("The plain sum"), SUM),
        ]
        self.scoring = Choices(self.tr("Scoring"), ways)
        self.scale = field(self.tr("The best score is worth"))
        self.decimals = field(self.tr("Decimals shown"))
        self.rounds_each = field(
            self.tr("Rounds for each competitor"), hint=self.tr("Empty: everyone solves every round")
        )
        self.require_total = QCheckBox(
            self.tr("Require the handwritten total, and hide the sum until it is typed")
        )
        self.problem = Label(wrap=True)
        self._form = QFormLayout()
        self._form.setVerticalSpacing(10)
        for box in self.name, self.place, self.scoring, self.scale, self.decimals, self.rounds_each:
            self._form.addRow(box.accessibleName(), box)
            (box.activated if isinstance(box, Choices) else box.editingFinished).connect(self._apply)
        self._form.addRow(self.tr("Marking"), self.require_total)
        self.require_total.clicked.connect(self._apply)
        export = button(self.tr("Export the set-up…"), self._export)
        about = Label(
            self.tr("Rules, rounds, puzzles and timetable, to start another event from."), tone="quiet"
        )
        form = holder(column(self._form, self.problem, row(export, about, STRETCH), STRETCH, spacing=18))
        form.setFixedWidth(720)
        self.setLayout(row(form, STRETCH, margin=18))

    def reload(self) -> None:
        event, rules = self.desk.event, self.desk.event.rules
        for box, text in (
            (self.name, event.name),
            (self.place, event.place),
            (self.scale, points_text(rules.scale)),
            (self.decimals, str(rules.decimals)),
            (self.rounds_each, str(rules.rounds_each or "")),
        ):
            # A paper saved elsewhere must not wipe what is being typed here.
            if not (box.hasFocus() and box.isModified()):
                box.setText(text)
        self.scoring.setCurrentIndex(self.scoring.findData(rules.scoring))
        self.require_total.setChecked(rules.require_total)
        for box in self.scale, self.decimals:
            self._form.setRowVisible(box, rules.scoring == SHARE_OF_BEST)
        self.problem.say("", "")

    def _export(self) -> None:
        def export(path: Path) -> None:
            events.export_definition(self.desk.event, path)
            self.live.notice.emit(self.tr("Saved {file}").format(file=path))

        suggestion = self.desk.path.absolute().with_suffix(".toml")
        choose_file(self, self.tr("Export the set-up"), self.tr("TOML (*.toml)"), export, suggestion)

    def _apply(self) -> None:
        try:
            rules = replace(
                self.desk.event.rules,
                scoring=self.scoring.currentData(),
                scale=points_in(self.scale),
                decimals=count_in(self.decimals),
                rounds_each=optional_count_in(self.rounds_each),
                require_total=self.require_total.isChecked(),
            )
            for box in self.name, self.place, self.scale, self.decimals, self.rounds_each:
                box.setModified(False)
            events.change_event(self.desk, tidy(self.name.text()), tidy(self.place.text()), rules)
        except Refusal as refusal:
            # Unlike a text being corrected, a tick that was not taken would look as if it had been.
            self.require_total.setChecked(self.desk.event.rules.require_total)
            self.scoring.setCurrentIndex(self.scoring.findData(self.desk.event.rules.scoring))
            self.problem.say(self.tr("Not changed. {why}").format(why=refusal), "bad")
