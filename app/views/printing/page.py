"""Choosing a document, seeing it, and printing or saving it."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QListWidgetItem

from ...domain.printouts import Request
from ...domain.refusal import Refusal
from ...language import tr, tr_context
from ...services import documents
from ...services.document_kinds import DOCUMENTS
from ...services.reports import Report
from ...services.spoilers import spoiler_warnings
from ..widgets.basic import STRETCH, TextList, button, column, row
from ..widgets.dialogs import attempt, confirm, tell
from ..widgets.live_event import EventPage, LiveEvent
from . import choosing
from .logo import LogoDialog
from .options import DocumentOptions
from .preview import PdfPreview
from .printer import print_report
from .saving import (
    copy_report,
    export_final_rankings,
    page_setup,
    save_document,
    save_documents,
    unless_it_spoils,
)
from .site import ask_where_to_write_the_site
from .wall import WallPanel

_KIND = Qt.ItemDataRole.UserRole
_SETTLE_MILLISECONDS = 600  # other stations' saves come in bursts


class PrintPage(EventPage):
    def __init__(self, live: LiveEvent) -> None:
        super().__init__(live)
        self.kind = "standings"
        self.list = TextList(tr("Documents"))
        self.list.setSpacing(1)
        self.options, self.preview = DocumentOptions(self.desk), PdfPreview()
        self.wall = WallPanel(self.desk, self.show_request, self._reprint)
        self._previewed: Request | None = None
        self._printer: QPrinter | None = None  # of the last job
        self._delay = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._delay.timeout.connect(self._show_preview)
        self.list.currentItemChanged.connect(self._kind_chosen)
        self.options.changed.connect(self._show_preview)
        self._lay_out()

    def _lay_out(self) -> None:
        buttons = row(
            button(tr("Print…"), self.print_document, primary=True),
            self.preview.pages,
            button(tr("Save as…"), lambda: save_document(self, self.live, self.request)),
            button(
                tr_context("verb", "Copy"),
                lambda: attempt(
                    self, lambda: copy_report(self.live, documents.report(self.desk, self.request))
                ),
            ),
            STRETCH,
            button(tr("Logo…"), lambda: LogoDialog(self, self.desk).open()),
        )
        export = button(tr("Export final rankings…"), lambda: export_final_rankings(self, self.live))
        site = button(tr("Write the results site…"), lambda: ask_where_to_write_the_site(self, self.live))
        middle = column(self.options, self.preview, buttons, grow=self.preview)
        self.setLayout(
            row(column(self.list, export, site), middle, self.wall, spacing=12, margin=12, grow=middle)
        )
        self.setFocusProxy(self.list)

    @property
    def request(self) -> Request:
        return self.options.request(self.kind)

    def _list_kinds(self) -> None:
        kinds = [kind for kind, document in DOCUMENTS.items() if document.is_used_by(self.desk.event)]
        self.kind = self.kind if self.kind in kinds else kinds[0]
        with QSignalBlocker(self.list):
            if kinds != [self.list.item(at).data(_KIND) for at in range(self.list.count())]:
                self.list.clear()
                for kind in kinds:
                    QListWidgetItem(tr(DOCUMENTS[kind].title), self.list).setData(_KIND, kind)
                self.list.setFixedWidth(max(200, self.list.sizeHintForColumn(0) + 24))
            self.list.setCurrentRow(kinds.index(self.kind))

    def reload(self) -> None:
        self._list_kinds()
        self.options.show_kind(self.kind)
        self.wall.reload()
        self._delay.start()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._show_preview()

    def _kind_chosen(self, item: QListWidgetItem | None) -> None:
        if item:
            self.kind = item.data(_KIND)
            self.options.show_kind(
                self.kind, None if DOCUMENTS[self.kind].needs_round else Request(self.kind)
            )
            self._show_preview()

    def show_request(self, request: Request) -> None:
        self.kind = request.kind
        self._list_kinds()
        self.options.show_kind(self.kind, request)
        self._show_preview()

    def _show_preview(self) -> None:
        self._delay.stop()
        request, another = self.request, self.request != self._previewed
        self._previewed = request
        try:
            make = documents.prepare(self.desk, request)
        except Refusal as refusal:
            self.preview.refuse(str(refusal))
        else:
            spoilers = spoiler_warnings(self.desk.results, request, datetime.now())
            self.preview.show_report(make, page_setup(self.desk.station), spoilers, from_the_top=another)
        self.wall.count_pages()

    def _print(self, requests: list[Request], prepare: Callable[[], Callable[[], Report]]) -> None:
        if self._printer and self._printer.paintingActive():
            tell(self, tr("The last document is still going to the printer. Try again when it has."))
        elif choosing.has_a_printer():
            unless_it_spoils(self, self.desk, requests, partial(self._ask_for_printer, prepare))
        else:
            confirm(
                self,
                tr("This laptop has no printer."),
                tr("Add one in the system's settings, or save a PDF and print that elsewhere."),
                tr("Save a PDF…"),
                partial(save_documents, self, self.live, requests, prepare),
            )

    def _ask_for_printer(self, prepare: Callable[[], Callable[[], Report]]) -> None:
        """It is laid out afresh once the printer is chosen, so it is never older than the preview."""
        station = self.desk.station
        self._printer = printer = choosing.new_printer(page_setup(station), station.setting("printer"))

        def go_ahead() -> None:
            station.remember("printer", printer.printerName())
            print_report(self, self.live, printer, prepare())

        choosing.ask_for_printer(self, printer, go_ahead)

    def print_document(self) -> None:
        self._print([self.request], partial(documents.prepare, self.desk, self.request))

    def _reprint(self, requests: list[Request]) -> None:
        self._print(requests, lambda: partial(documents.together, self.desk.results, requests))
