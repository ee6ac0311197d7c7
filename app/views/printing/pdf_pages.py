"""A PDF that Tallyroom has made, as pictures of its pages.

PDFium must never be called from two threads, so this belongs to the window's. For the same reason, every PDFium object
is closed here: the garbage collector would close it on whichever thread it happens to run.
"""

from contextlib import closing

from pypdfium2 import PdfDocument
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage


class PdfPages:
    def __init__(self, content: bytes) -> None:
        """With no content, there are none."""
        self._content = content
        self.sizes: list[QSizeF] = []  # in points
        if content:
            with closing(PdfDocument(content)) as document:
                self.sizes = [QSizeF(*document.get_page_size(at)) for at in range(len(document))]

    def picture(self, at: int, pixels_a_point: float) -> QImage:
        with (
            closing(PdfDocument(self._content)) as document,
            closing(document[at]) as page,
            closing(page.render(pixels_a_point, prefer_bgrx=True)) as bitmap,
        ):
            return QImage(
                bitmap.buffer, bitmap.width, bitmap.height, bitmap.stride, QImage.Format.Format_RGB32
            ).copy()
