"""The event's logo, which is kept in the event and heads every sheet."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter
from PySide6.QtWidgets import QWidget

from ...domain.refusal import Refusal
from ...language import tr
from ...reports.drawing.canvas import RULE, WHITE, Canvas
from ...services import events
from ...services.desk import Desk
from ..widgets.basic import STRETCH, button, row
from ..widgets.dialogs import FormDialog, choose_file
from ..widgets.screen_canvas import Picture

_LARGEST = QSize(600, 400)  # sharp in print at the size that it is drawn


def logo_from(path: Path) -> bytes:
    reader = QImageReader(str(path))
    reader.setAutoTransform(True)
    reader.setDecideFormatFromContent(True)
    if reader.size().isValid() and (
        reader.format() == b"svg" or reader.size().boundedTo(_LARGEST) != reader.size()
    ):
        reader.setScaledSize(reader.size().scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio))
    picture, png = reader.read(), QBuffer()
    if picture.isNull():
        raise Refusal(tr("{file} is not a picture. Choose a PNG, JPEG or SVG file.", file=path.name))
    QImageWriter(png, b"png").write(picture.convertToFormat(QImage.Format.Format_ARGB32))
    return bytes(png.data().data())


class LogoDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, tr("The event's logo"), tr("Use it"))
        self._desk, self._picture = desk, Picture(tr("Logo"), 160)
        self._picture.setFixedHeight(160)
        self.form.addRow(self._picture)
        self.form.addRow(
            row(
                button(tr("Choose a picture…"), self._choose),
                button(tr("No logo"), partial(self._take, b"")),
                STRETCH,
            )
        )
        self._take(desk.event.logo)

    def _choose(self) -> None:
        choose_file(
            self,
            tr("Logo"),
            tr("Pictures (*.png *.jpg *.jpeg *.svg)"),
            lambda path: self._take(logo_from(path)),
        )

    def _take(self, png: bytes) -> None:
        def draw(canvas: Canvas) -> None:
            canvas.box(0, 0, canvas.width, canvas.height, WHITE, RULE)
            if png:
                canvas.image(png, 10, 10, canvas.width - 20, canvas.height - 20)

        self._png = png
        self._picture.show_drawing(draw)

    def apply(self) -> None:
        events.set_logo(self._desk, self._png)
