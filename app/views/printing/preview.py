"""The real PDF, in the window."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ...language import tr, tr_count
from ...reports.drawing.canvas import PageSetup
from ...services.reports import Report
from ..widgets.background import Job
from ..widgets.basic import Label, column, warning_lines
from .pages_view import PagesView
from .pdf_pages import PdfPages


class PdfPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.view, self.state = PagesView(tr("Preview")), Label(wrap=True)
        self.pages = Label(bold=True)
        self.content = b""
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
        self._job, self.content = None, content
        self.view.show_pages(pages := PdfPages(content))
        self.pages.setText(tr_count("{n} page", "{n} pages", len(pages.sizes)) if content else "")
        self.state.say(warning_lines(warnings), "warning")
