"""Saving a document to a file or the clipboard."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication, QWidget

from ...domain.printouts import Request
from ...language import tr
from ...reports.drawing.canvas import PageSetup
from ...services import documents, printouts
from ...services.desk import Desk
from ...services.reports import Report, save_all
from ...services.spoilers import spoiler_warnings
from ...services.station import Station
from ..widgets.background import in_background
from ..widgets.choices import file_stem
from ..widgets.dialogs import attempt, choose_file, choose_folder, confirm, tell
from ..widgets.live_event import LiveEvent

_KINDS = "PDF (*.pdf);;Excel (*.xlsx);;CSV (*.csv);;HTML (*.html);;JSON (*.json)"


def page_setup(station: Station) -> PageSetup:
    return PageSetup(
        "letter" if station.setting("paper") == "letter" else "a4",
        station.setting("orientation"),
        station.setting("print") == "large",
    )


def _folder(desk: Desk) -> Path:
    return Path(desk.station.setting("reports") or desk.beside("").parent)


def unless_it_spoils(
    parent: QWidget, desk: Desk, requests: Sequence[Request], action: Callable[[], object]
) -> None:
    warnings = [
        text for request in requests for text in spoiler_warnings(desk.results, request, datetime.now())
    ]
    if warnings:
        confirm(parent, warnings[0], tr("Keep it from them until they have."), tr("Go ahead"), action)
    else:
        attempt(parent, action)


def save_document(parent: QWidget, live: LiveEvent, request: Request) -> None:
    save_documents(parent, live, [request], partial(documents.prepare, live.desk, request))


def save_documents(
    parent: QWidget, live: LiveEvent, requests: Sequence[Request], prepare: Callable[[], Callable[[], Report]]
) -> None:
    """In one file, which is named after the first. `prepare` is called once the file is chosen."""
    desk, first = live.desk, requests[0]
    round_name = desk.event.round(first.round_id).name if first.round_id else ""
    name = file_stem(
        f"{desk.beside('').name} {round_name} {first.kind.removeprefix('round')} {first.category}"
    )

    def choose() -> None:
        choose_file(
            parent,
            tr("Save as"),
            _KINDS,
            lambda path: _save(parent, live, prepare(), path),
            _folder(desk) / f"{name}.pdf",
        )

    unless_it_spoils(parent, desk, requests, choose)


def _save(parent: QWidget, live: LiveEvent, make: Callable[[], Report], path: Path) -> None:
    setup = page_setup(live.desk.station)

    def work() -> tuple[Report, list[str]]:
        report = make()
        return report, report.save(path, setup)

    def saved(outcome: tuple[Report, list[str]]) -> None:
        _announce(parent, live, path, outcome[1])
        if path.suffix.lower() == ".pdf":  # it is on its way to a printer elsewhere
            printouts.record_printed(live.desk, outcome[0])

    in_background(parent, tr("Saving {file}", file=path.name), work, saved)


def _announce(parent: QWidget, live: LiveEvent, path: Path, warnings: list[str]) -> None:
    live.desk.station.remember("reports", str(path.parent))
    live.notice.emit(tr("Saved {file}", file=path))
    if warnings:
        tell(parent, "\n".join(warnings))


def laptop_locale() -> QLocale:
    return QLocale.system()


def copy_report(live: LiveEvent, report: Report) -> None:
    """With the laptop's decimal sign, which its spreadsheet expects whatever language the window speaks."""
    QApplication.clipboard().setText(report.as_csv("\t", laptop_locale().decimalPoint()))
    live.notice.emit(tr("The table is on the clipboard. Paste it into a spreadsheet."))


def export_final_rankings(parent: QWidget, live: LiveEvent) -> None:
    def export(within: Path) -> None:
        results, setup = live.desk.results, page_setup(live.desk.station)
        folder = within / live.desk.beside("-rankings").name
        in_background(
            parent,
            tr("Writing the rankings in every format"),
            lambda: save_all(documents.final_rankings(results), folder, setup),
            partial(_announce, parent, live, folder),
        )

    choose = partial(
        choose_folder, parent, tr("Where to make the folder of rankings"), _folder(live.desk), export
    )
    if live.desk.results.is_final():
        choose()
    else:
        detail = tr("Every file but the CSV will say so. The event is finalised on the Overview page.")
        confirm(parent, tr("The results are not final."), detail, tr("Export anyway"), choose)
