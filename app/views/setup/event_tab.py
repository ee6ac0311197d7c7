"""The event's name, the language of its documents, and how strictly it is marked. A field takes effect when it is left."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFormLayout

from ...domain.refusal import Refusal
from ...domain.text import tidy
from ...language import tr
from ...services import events
from ..printing.logo import LogoDialog
from ..widgets.basic import STRETCH, Choices, Label, button, column, field, row, tick_box
from ..widgets.choices import definition_files, language_choices
from ..widgets.dialogs import choose_file, refusal_text
from ..widgets.live_event import EventPage, LiveEvent


class EventTab(EventPage):
    def __init__(self, live: LiveEvent) -> None:
        super().__init__(live)
        self.name = field(tr("Name"))
        self.place = field(tr("Place and date"), hint=tr("Printed beside the name on every sheet"))
        self.require_total = tick_box(tr("Require the handwritten total, and hide the sum until it is typed"))
        self.second_check = tick_box(tr("Every paper gets a second check: list those without one as to do"))
        self.language = Choices(tr("Language of the documents"), language_choices())
        self.language.fit_texts()
        self.language.activated.connect(self._change_language)
        self.problem = Label(wrap=True)
        self._lay_out()

    def _lay_out(self) -> None:
        form = QFormLayout()
        form.setVerticalSpacing(10)
        for box in self.name, self.place:
            form.addRow(box.accessibleName(), box)
            box.editingFinished.connect(self._rename)
        form.addRow(self.language.accessibleName(), row(self.language, STRETCH))
        for label, tick in (tr("Marking"), self.require_total), ("", self.second_check):
            form.addRow(label, tick)
            tick.clicked.connect(self._change_marking)
        form.addRow(
            tr("Logo"),
            row(button(tr("Choose the logo…"), lambda: LogoDialog(self, self.desk).open()), STRETCH),
        )
        about = Label(tr("Rules, rounds, puzzles and timetable, to start another event from."), tone="quiet")
        form.addRow(tr("Next year"), row(button(tr("Export the set-up…"), self._export), about, STRETCH))
        whole = column(form, self.problem, STRETCH, spacing=18)
        whole.addStrut(780)
        self.setLayout(row(whole, STRETCH, margin=18))

    def reload(self) -> None:
        event = self.desk.event
        for box, text in (self.name, event.name), (self.place, event.place):
            # A paper saved elsewhere must not wipe what is being typed here.
            if not (box.hasFocus() and box.isModified()):
                box.setText(text)
        self._show_choices()
        self.problem.say("", "")

    def _show_choices(self) -> None:
        self.language.offer(language_choices(), self.desk.event.language)
        self.require_total.setChecked(self.desk.event.rules.require_total)
        self.second_check.setChecked(self.desk.event.rules.second_check)

    def _export(self) -> None:
        def export(path: Path) -> None:
            events.export_definition(self.desk.event, path)
            self.live.notice.emit(tr("Saved {file}", file=path))

        choose_file(self, tr("Export the set-up"), definition_files(), export, self.desk.beside(".toml"))

    def _rename(self) -> None:
        for box in self.name, self.place:
            box.setModified(False)
        self._try(partial(events.change_event, self.desk, tidy(self.name.text()), tidy(self.place.text())))

    def _change_language(self) -> None:
        self._try(partial(events.set_language, self.desk, self.language.currentData()))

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
            # A refused text stays, to be corrected. A refused tick or choice would look as if it were in force.
            self._show_choices()
            self.problem.say(tr("Not changed. {why}", why=refusal_text(refusal)), "bad")
