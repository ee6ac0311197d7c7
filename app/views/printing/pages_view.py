"""Pages one below the other, each as wide as the view."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from ..widgets.theme import colours
from .pdf_pages import PdfPages

_GAP = 10
_LINE = 40  # what an arrow key scrolls by


class PagesView(QAbstractScrollArea):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        # Otherwise a page that only just fits makes the bar come and go for ever, and is never drawn.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(_LINE)
        self.pages = PdfPages(b"")
        self._places: list[QRect] = []
        self._pictures: dict[int, QImage] = {}  # of the pages that are in view

    def show_pages(self, pages: PdfPages) -> None:
        self.pages = pages
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        view, top = self.viewport(), _GAP
        width = max(1, view.width() - 2 * _GAP)
        self._places, self._pictures = [], {}
        for size in self.pages.sizes:
            self._places.append(QRect(_GAP, top, width, round(width * size.height() / size.width())))
            top += self._places[-1].height() + _GAP
        self.verticalScrollBar().setRange(0, max(0, top - view.height()))
        self.verticalScrollBar().setPageStep(view.height())
        view.update()

    def _picture(self, at: int) -> QImage:
        if at in self._pictures:
            return self._pictures[at]
        return self.pages.picture(
            at, self._places[at].width() * self.devicePixelRatioF() / self.pages.sizes[at].width()
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        view, down = self.viewport(), self.verticalScrollBar().value()
        in_view = view.rect().translated(0, down)
        self._pictures = {
            at: self._picture(at) for at, place in enumerate(self._places) if place.intersects(in_view)
        }
        with QPainter(view) as painter:
            painter.fillRect(view.rect(), QColor(colours().line))
            for at, picture in self._pictures.items():
                picture.setDevicePixelRatio(self.devicePixelRatioF())
                painter.drawImage(self._places[at].translated(0, -down).topLeft(), picture)
