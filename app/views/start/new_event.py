"""Naming a new event, and saying what it starts from and where it is kept."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ...domain.event import Event
from ...domain.refusal import Refusal
from ...domain.rules import preset
from ...domain.text import tidy
from ...language import interface_language, tr, tr_context
from ...services import events
from ...services.desk import Desk
from ...services.station import Station
from ..widgets.basic import Choices, Label, button, field, row
from ..widgets.choices import definition_files, documents_folder, event_files, file_stem
from ..widgets.dialogs import FormDialog, choose_file

_FROM_FILE = "file"


def _template_title(name: str) -> str:
    return (
        tr(events.TEMPLATE_WORDS[name][0])
        if name in events.TEMPLATE_WORDS
        else tr("The template {name}", name=name)
    )


def _about_template(name: str) -> str:
    if name not in events.TEMPLATE_WORDS:
        return ""
    ours = tr(
        "This is Tallyroom's own example, not the official rules of any body. Change it as you like in Setup."
    )
    return f"{tr(events.TEMPLATE_WORDS[name][1])}\n{ours}"


class NewEventDialog(FormDialog):
    def __init__(self, parent: QWidget, station: Station, made: Callable[[Desk], None]) -> None:
        super().__init__(parent, tr("New event"), tr("Create"))
        self.widen(640)
        self._station, self._made = station, made
        self.name = field(tr("Name"), hint=tr("As it should be printed"))
        self.start = Choices(
            tr("Start from"),
            [
                (tr("No rounds yet; each scored as a share of the best (24HPC)"), "preset:24hpc"),
                (tr("No rounds yet; the plain sum of the scores (WPC)"), "preset:wpc"),
                (tr("No rounds yet; the sum of the best six rounds (Grand Prix)"), "preset:gp"),
                *((_template_title(name), f"template:{name}") for name in events.template_names()),
                (tr("The exported set-up of another event (TOML)…"), _FROM_FILE),
            ],
        )
        self.file = field(tr_context("noun", "File"))
        self.form.addRow(tr("Name"), self.name)
        self.form.addRow(tr("Start from"), self.start)
        self.about = Label(tone="quiet", wrap=True)
        self.form.addRow("", self.about)
        self.start.currentIndexChanged.connect(self._describe_start)
        self._describe_start()
        self.form.addRow(tr_context("noun", "File"), row(self.file, button(tr("Choose…"), self._choose_file)))
        self.name.textChanged.connect(self._suggest_file)
        self.start.activated.connect(self._start_chosen)
        self._suggest_file()
        self.name.setFocus()

    def _describe_start(self) -> None:
        self.about.setText(_about_template(self.start.currentData().removeprefix("template:")))
        self.form.setRowVisible(self.about, bool(self.about.text()))

    def _suggest_file(self) -> None:
        if not self.file.isModified():
            stem = file_stem(self.name.text()) or "event"
            self.file.setText(str(documents_folder() / f"{stem}.tally"))

    def _choose_file(self) -> None:
        def chosen(path: Path) -> None:
            self.file.setText(str(path))
            self.file.setModified(True)

        choose_file(self, tr("Where to keep the event"), event_files(), chosen, Path(self.file.text()))

    def _start_chosen(self) -> None:
        if self.start.currentData() == _FROM_FILE:
            choose_file(self, tr("Event definition"), definition_files(), self.use_definition)
        elif not self.name.text() and self.start.currentData().startswith("template:"):
            self.name.setText(self._event().name)

    def use_definition(self, file: Path) -> None:
        self.start.addItem(file.name, f"definition:{file}")
        self.start.setCurrentIndex(self.start.count() - 1)
        self.name.setText(self._event().name)

    def _event(self) -> Event:
        (source, _, which), name = self.start.currentData().partition(":"), tidy(self.name.text())
        if source == "preset":
            return Event(name, rules=preset(which), language=interface_language())
        if source == _FROM_FILE:
            raise Refusal(tr("Choose what to start from."))
        return events.defined_event(
            events.template_file(which) if source == "template" else Path(which), name=name
        )

    def apply(self) -> None:
        path = documents_folder() / Path(self.file.text().strip() or "event").expanduser()
        self._made(
            Desk.create(path if path.suffix else path.with_suffix(".tally"), self._event(), self._station)
        )
