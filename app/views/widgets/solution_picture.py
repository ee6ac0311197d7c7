"""Showing a mark's solution."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...domain.refusal import StorageTrouble
from ...domain.rounds import ListedPart, Round
from ...language import tr
from ...services.desk import Desk
from ...services.solutions import pictures_of
from .theme import colours, font

_SCALER = ThreadPoolExecutor(1, "solutions")
_MOST_BYTES_KEPT = 32_000_000  # at two bytes a pixel: a whole round, except on a very large screen
_MARGIN = 6


def _scaled(png: bytes, size: QSize) -> QImage:
    smoothly = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    return QImage.fromData(png).scaled(size, *smoothly).convertToFormat(QImage.Format.Format_RGB16)


class RoundPictures:
    """The pictures of the round that is on screen.

    Scaling one takes most of a frame, so once the first is shown, another thread scales those that will follow.
    """

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._round: Round | None = None
        self._stored: dict[str, bytes] = {}
        self._size = QSize()
        self._ahead: dict[str, Future[QImage]] = {}

    def use_round(self, round_: Round) -> None:
        """While the event cannot be read, marking goes on without the pictures that have not been read yet."""
        if round_ is self._round:
            return
        self._round, self._stored, self._size = None, {}, QSize()
        if not (self._desk.trouble or self._desk.database.known_trouble()):
            with suppress(StorageTrouble):
                self._stored, self._round = pictures_of(self._desk, round_), round_

    def _scale_ahead(self, size: QSize) -> None:
        for future in self._ahead.values():
            future.cancel()
        ids = dict.fromkeys(part.picture for part in (self._round.parts if self._round else ()))
        fitting = _MOST_BYTES_KEPT // max(1, 2 * min(size.width(), size.height()) ** 2)
        wanted = [id_ for id_ in ids if id_ in self._stored][:fitting]
        self._size, self._ahead = (
            size,
            {id_: _SCALER.submit(_scaled, self._stored[id_], size) for id_ in wanted},
        )

    def scaled(self, id_: str, size: QSize) -> QImage | None:
        if id_ not in self._stored:
            return None
        if size != self._size:
            self._scale_ahead(size)
        future = self._ahead.get(id_)
        return future.result() if future and future.done() else _scaled(self._stored[id_], size)


class SolutionPicture(QWidget):
    """On white in both themes, since a solution with black and white exchanged is another solution."""

    def __init__(self, pictures: RoundPictures) -> None:
        super().__init__()
        self._pictures = pictures
        self.part: ListedPart | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(120, 90)
        self.setAccessibleName(tr("Solution"))

    def show_part(self, round_: Round, part: ListedPart | None) -> None:
        if part is not self.part:
            self._pictures.use_round(round_)
            self.part = part
            self.update()

    @property
    def picture(self) -> QImage | None:
        room = (self.size() - QSize(2 * _MARGIN, 2 * _MARGIN)) * self.devicePixelRatioF()
        return self._pictures.scaled(self.part.picture, room) if self.part else None

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if picture := self.picture:
                place = QRect(QPoint(), picture.size() / self.devicePixelRatioF())
                place.moveCenter(self.rect().center())
                painter.fillRect(place.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN), QColor("#ffffff"))
                painter.drawImage(place, picture)
            elif self.part:
                painter.setFont(font(15))
                painter.setPen(QColor(colours().quiet))
                why = (
                    tr("Its picture cannot be read just now.")
                    if self.part.picture
                    else tr("This mark has no picture.")
                )
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, why)
