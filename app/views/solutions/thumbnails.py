"""Small pictures for the list of marks, and a pasted picture as it is stored."""

from collections.abc import Mapping

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QImageWriter, QPainter, QPixmap

from ...domain import limits
from ...domain.refusal import Refusal
from ...importers.solutions.figures import Figure
from ...importers.solutions.reading import PagePicture
from ...importers.solutions.selection import Pick
from ...language import tr
from ..widgets.theme import colours

SIZE = QSize(104, 104)
_SMOOTHLY = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation


class Thumbnails:
    def __init__(self, pages: Mapping[int, PagePicture], saved: Mapping[str, bytes]) -> None:
        self._pages, self._saved = pages, saved
        self._made: dict[Pick | None, QIcon] = {}
        self._last_page = 0, QImage()

    def of(self, pick: Pick | None) -> QIcon:
        if pick not in self._made:
            square = QPixmap(SIZE)
            square.fill(QColor(colours().warning_soft if pick is None else "#ffffff"))
            picture = QImage() if pick is None else self._picture(pick)
            if not picture.isNull():
                small = picture.scaled(SIZE, *_SMOOTHLY)
                with QPainter(square) as painter:
                    painter.drawImage(square.rect().center() - small.rect().center(), small)
            self._made[pick] = icon = QIcon(square)
            icon.addPixmap(square, QIcon.Mode.Selected)  # or it would be tinted
        return self._made[pick]

    def _picture(self, pick: Pick) -> QImage:
        if not isinstance(pick, Figure):
            return QImage.fromData(pick if isinstance(pick, bytes) else self._saved.get(pick.picture, b""))
        page, box = self._pages[pick.page], pick.box
        if self._last_page[0] != pick.page:
            self._last_page = pick.page, QImage.fromData(page.jpeg)
        image = self._last_page[1]
        scale = image.width() / page.box.width
        return image.copy(
            QRectF(box.left * scale, box.top * scale, box.width * scale, box.height * scale).toRect()
        )


def as_stored(picture: QImage) -> bytes:
    """A PNG within the limit, on white where it was transparent."""
    if picture.isNull():
        raise Refusal(tr("That is no picture. Copy one, or a part of the screen, and paste it here."))
    if max(picture.width(), picture.height()) > limits.PICTURE_PIXELS:
        picture = picture.scaled(limits.PICTURE_PIXELS, limits.PICTURE_PIXELS, *_SMOOTHLY)
    flat, png = QImage(picture.size(), QImage.Format.Format_RGB32), QBuffer()
    flat.fill(QColor("#ffffff"))
    with QPainter(flat) as painter:
        painter.drawImage(flat.rect(), picture)
    QImageWriter(png, b"png").write(flat)
    return bytes(png.data().data())
