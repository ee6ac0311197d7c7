"""The real PDF, in the window."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QWidget

from ...language import tr, tr_count
from ...reports.drawing.canvas import PageSetup
from ...services.reports import Report
from ..widgets.background import Job
from ..widgets.basic import Label, column, warning_lines
from .printer import loaded


class PdfPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.view, self.state = QPdfView(self), Label(wrap=True)
        self.view.setAccessibleName(tr("Preview"))
        self.view.setPageMode(QPdfView.PageMode.MultiPage)
        self.view.setZoomMode(QPdfView.ZoomMode.FitToWidth)
        self.view.setPageSpacing(10)
        # Otherwise a page that only just fits makes the bar come and go for ever, and is never drawn.
        self.view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.pages = Label(bold=True)
        self.content = b""
        self._document: QPdfDocument | None = None
        self._job: Job[tuple[bytes, list[str]]] | None = None
        self.setLayout(column(self.state, self.view, spacing=6, grow=self.view))

    @property
    def busy(self) -> bool:
        return self._job is not None

    def show_report(
        self, make: Callable[[], Report], setup: PageSetup, warnings: list[str], *, from_the_top: bool
    ) -> None:
        def work() -> tuple[bytes, list[str]]:
            pdf = make().as_pdf(setup)
            return pdf.content, pdf.warnings

        if self._job:
            self._job.cancel()
        if from_the_top:
            self.view.verticalScrollBar().setValue(0)
        self.pages.setText(tr("Laying out…"))
        self._job = Job(self, work, lambda made: self._show(made[0], warnings + made[1]), self.refuse)

    def refuse(self, why: str) -> None:
        if self._job:
            self._job.cancel()
        self._show(b"", [why])

    def _show(self, content: bytes, warnings: list[str]) -> None:
        old, down = self._document, self.view.verticalScrollBar().value()
        self._job, self.content = None, content
        self._document = loaded(content, self) if content else QPdfDocument(self)
        self.view.setDocument(self._document)
        self.view.verticalScrollBar().setValue(down)
        self.pages.setText(tr_count("{n} page", "{n} pages", self._document.pageCount()) if content else "")
        self.state.say(warning_lines(warnings), "warning")
        if old:
            old.deleteLater()
