"""Sending a PDF to a printer, a page at a time so that the window stays alive."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QImage, QPageLayout, QPainter, QTransform
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QWidget

from ...domain.refusal import Refusal
from ...language import tr
from ...services import printouts
from ...services.reports import Report
from ..widgets.background import ProgressDialog, in_background
from ..widgets.basic import button
from ..widgets.dialogs import attempt, tell
from ..widgets.live_event import LiveEvent
from .choosing import cups_prints_every_page
from .pdf_pages import PdfPages
from .saving import page_setup

_DOTS_AN_INCH, _POINTS_AN_INCH = 300, 72


class PrintJob(QObject):
    """`printed` is called once every page has gone, and so not for a few pages or a job that was stopped."""

    def __init__(
        self, parent: QWidget, printer: QPrinter, content: bytes, printed: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self._window = parent
        self._printer = printer
        self._printed = printed
        self._pages = PdfPages(content)
        ranges, every = printer.pageRanges(), range(len(self._pages.sizes))
        pages = [page for page in every if ranges.isEmpty() or ranges.contains(page + 1)]
        self._whole = len(pages) == len(every) and cups_prints_every_page(printer, len(every))
        self._waiting = pages * (1 if printer.supportsMultipleCopies() else printer.copyCount())
        self._painter = QPainter()
        self._turn_the_paper()
        if not (self._waiting and self._painter.begin(printer)):
            raise Refusal(
                tr("Nothing could be printed. Check the printer and the pages chosen, or save a PDF.")
            )
        self._progress = ProgressDialog(parent, tr("Printing"), len(self._waiting))
        self._progress.lines.addWidget(button(tr("Stop"), self._stop))
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._next_page)
        self._timer.start()

    def _turn_the_paper(self) -> None:
        """In a file, so that it reads upright. A printer gets the picture turned, which every driver takes."""
        if self._waiting and self._printer.outputFileName():
            size, turns = self._pages.sizes[self._waiting[0]], QPageLayout.Orientation
            self._printer.setPageOrientation(
                turns.Landscape if size.width() > size.height() else turns.Portrait
            )

    def _picture(self, page: int, paper: QRect) -> QImage:
        picture = self._pages.picture(page, _DOTS_AN_INCH / _POINTS_AN_INCH)
        upright = (picture.width() > picture.height()) == (paper.width() > paper.height())
        return picture if upright else picture.transformed(QTransform().rotate(-90))

    def _next_page(self) -> None:
        paper = self._printer.pageLayout().fullRectPixels(self._printer.resolution())
        picture = self._picture(self._waiting.pop(0), paper)
        self._painter.drawImage(
            QRect(QPoint(), picture.size().scaled(paper.size(), Qt.AspectRatioMode.KeepAspectRatio)), picture
        )
        self._progress.bar.setValue(self._progress.bar.maximum() - len(self._waiting))
        self._turn_the_paper()
        if self._waiting and self._printer.newPage():
            return
        if not self._end() or self._waiting:
            tell(self._window, tr("The printer did not take every page. Check it, and print again."))
        elif self._whole:
            attempt(self._window, self._printed)

    def _stop(self) -> None:
        self._printer.abort()
        self._end()

    def _end(self) -> bool:
        self._timer.stop()
        self._progress.end()
        self.deleteLater()
        return self._painter.end() and self._printer.printerState() is not QPrinter.PrinterState.Error


def print_report(parent: QWidget, live: LiveEvent, printer: QPrinter, make: Callable[[], Report]) -> None:
    setup = page_setup(live.desk.station)

    def work() -> tuple[Report, bytes]:
        report = make()
        return report, report.as_pdf(setup).content

    def printed(report: Report) -> None:
        printouts.record_printed(live.desk, report)
        live.notice.emit(tr("Printed: {title}", title=report.tables[0].title))

    in_background(
        parent,
        tr("Laying out the pages"),
        work,
        lambda made: PrintJob(parent, printer, made[1], partial(printed, made[0])),
    )
