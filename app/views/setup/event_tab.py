"""The event's name, and how strictly it is marked. A field takes effect when it is left."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFormLayout

from ...domain.refusal import Refusal
from ...domain.text import tidy
from ...services import events
from ..printing.logo import LogoDialog
from ..widgets.basic import STRETCH, Label, button, column, field, holder, row, tick_box
from ..widgets.dialogs import choose_file
from ..widgets.live_event import EventPage, LiveEvent


class EventTab(EventPage):
    def __init__(self, live: LiveEvent) -> None:
        super().__init__(live)
        self.name = field(self.tr("Name"))
        self.place = field(self.tr("Place and date"), hint=self.tr("Printed beside the name on every sheet"))
        self.require_total = tick_box(
            self.tr("Require the handwritten total, and hide the sum until it is typed")
        )
        self.second_check = tick_box(
            self.tr("Every paper gets a second check: list those without one as to do")
        )
        self.problem = Label(wrap=True)
        form = QFormLayout()
        form.setVerticalSpacing(10)
        for box in self.name, self.place:
            form.addRow(box.accessibleName(), box)
            box.editingFinished.connect(self._rename)
        for label, tick in (self.tr("Marking"), self.require_total), ("", self.second_check):
            form.addRow(label, tick)
            tick.clicked.connect(self._change_marking)
        form.addRow(
            self.tr("Logo"),
            row(button(self.tr("Choose the logo…"), lambda: LogoDialog(self, self.desk).open()), STRETCH),
        )
        about = Label(
            self.tr("Rules, rounds, puzzles and timetable, to start another event from."), tone="quiet"
        )
        form.addRow(
            self.tr("Next year"), row(button(self.tr("Export the set-up…"), self._export), about, STRETCH)
        )
        whole = holder(column(form, self.problem, STRETCH, spacing=18))
        whole.setFixedWidth(780)
        self.setLayout(row(whole, STRETCH, margin=18))

    def reload(self) -> None:
        event = self.desk.event
        for box, text in (self.name, event.name), (self.place, event.place):
            # A paper saved elsewhere must not wipe what is being typed here.
            if not (box.hasFocus() and box.isModified()):
                box.setText(text)
        self._show_ticks()
        self.problem.say("", "")

    def _show_ticks(self) -> None:
        self.require_total.setChecked(self.desk.event.rules.require_total)
        self.second_check.setChecked(self.desk.event.rules.second_check)

    def _export(self) -> None:
        def export(path: Path) -> None:
            events.export_definition(self.desk.event, path)
            self.live.notice.emit(self.tr("Saved {file}").format(file=path))

        choose_file(
            self, self.tr("Export the set-up"), self.tr("TOML (*.toml)"), export, self.desk.beside(".toml")
        )

    def _rename(self) -> None:
        for box in self.name, self.place:
            box.setModified(False)
        self._try(partial(events.change_event, self.desk, tidy(self.name.text()), tidy(self.place.text())))

    def _change_marking(self) -> None:
        self._try(
            partial(
                events.change_rules,
                self.desk,
                require_total=self.require_total.isChecked(),
                second_check=self.second_check.isChecked(),
            )
        )

    def _try(self, change: Callable[[], None]) -> None:
        try:
            change()
        except Refusal as refusal:
            # Unlike a text being corrected, a tick that was not taken would look as if it had been.
            self._show_ticks()
            self.problem.say(self.tr("Not changed. {why}").format(why=refusal), "bad")
