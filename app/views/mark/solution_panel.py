"""The current mark's solution: beside the list, enlarged over the page, or in a window of its own."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from ...domain.points import local_points
from ...domain.rounds import ListedPart
from ...domain.text import join_with_dots
from ...language import tr, tr_context
from ...language.right_to_left import with_names_isolated
from ...marking.guidance import last_mark_in_words
from ...marking.loop import MarkingLoop
from ...marking.message import Message, MessageKind
from ...marking.paper_entry import PaperEntry
from ...services.desk import Desk
from ..widgets.basic import column, holder, row
from ..widgets.solution_picture import RoundPictures, SolutionPicture
from ..widgets.theme import colours, font
from .key_button import KeyButton


def _tab() -> str:
    return tr_context("name of a key", "Tab")


class Paragraph(NamedTuple):
    text: str
    size: int = 14
    bold: bool = False


def _about(part: ListedPart) -> list[Paragraph]:
    return [
        Paragraph(part.label, 24, bold=True),
        Paragraph(part.title, 16, bold=True),
        Paragraph(tr("{points} points", points=local_points(part.kind.maximum))),
        Paragraph(part.kind.terms, 15, bold=True),
        Paragraph(part.puzzle.note),
    ]


def _in_place_of_the_page(entry: PaperEntry, message: Message) -> list[Paragraph]:
    """What the marker must still see while the solution covers everything else."""
    last = last_mark_in_words(entry.mark_list)
    return [
        Paragraph(f"{entry.competitor.start_number}   {entry.competitor.name}", 22, bold=True),
        Paragraph(str(entry.mark_list.part) if entry.question else "", 18, bold=True),
        Paragraph(message.headline, 18, bold=True),
        Paragraph(message.detail, 15),
        Paragraph(f"{entry.mark_list.last_marked}:  {last}" if last else ""),
    ]


class Caption(QWidget):
    """Painted, since a label that wraps would have the whole window laid out again after each key."""

    paragraphs: Sequence[Paragraph] = ()

    def show_words(self, paragraphs: Sequence[Paragraph]) -> None:
        if paragraphs != self.paragraphs:
            self.paragraphs = paragraphs
            self.setAccessibleName(join_with_dots(*(each.text for each in paragraphs)))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.rect().adjusted(4, 2, -2, 0)
        with QPainter(self) as painter:
            painter.setPen(QColor(colours().ink))
            for text, size, bold in (each for each in self.paragraphs if each.text):
                painter.setFont(font(size, bold=bold))
                longest = max(map(painter.fontMetrics().horizontalAdvance, text.split()))
                wrap = Qt.TextFlag.TextWordWrap if longest <= room.width() else Qt.TextFlag.TextWrapAnywhere
                place = painter.boundingRect(room, wrap, text)
                painter.drawText(room, wrap, with_names_isolated(text))
                room.setTop(place.bottom() + 8)


class SolutionPanel(QFrame):
    clicked = Signal()
    closed = Signal()

    def __init__(self, desk: Desk, *buttons: QWidget, side_width: int = 150) -> None:
        super().__init__()
        self.setObjectName("card")
        self.picture = SolutionPicture(RoundPictures(desk))
        self.caption = Caption()
        side = holder(column(self.caption, *buttons, spacing=0, grow=self.caption))
        side.setFixedWidth(max(side_width, side.sizeHint().width()))
        self.setLayout(row(self.picture, side, spacing=6, margin=6))

    def show_solution(self, loop: MarkingLoop, words: Sequence[Paragraph] = ()) -> None:
        part = loop.part_in_view
        self.caption.show_words(words or (_about(part) if part else ()))
        self.picture.show_part(loop.round, part)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()


class Solutions:
    """The three places for the solution, and which of them is in use."""

    def __init__(self, page: QWidget, desk: Desk, redraw: Callable[[], None]) -> None:
        self._page, self._desk, self._redraw = page, desk, redraw
        self.is_enlarged = False
        self.window: SolutionPanel | None = None
        self.enlarged: SolutionPanel | None = None
        buttons = (
            KeyButton(_tab(), tr("Enlarge"), self.toggle_size),
            KeyButton("", tr("Own window"), self.open_window),
        )
        self.panel = SolutionPanel(desk, *buttons)
        self.panel.clicked.connect(self.toggle_size)

    def toggle_size(self) -> None:
        self.is_enlarged = not self.is_enlarged
        self._redraw()

    def open_window(self) -> None:
        """It opens on this screen, for the marker to move: the other one may be the hall's projector."""
        self.window = window = SolutionPanel(self._desk)
        window.setParent(self._page, Qt.WindowType.Window | Qt.WindowType.WindowDoesNotAcceptFocus)
        window.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        window.setWindowTitle(tr("Solution: drag this to your second screen"))
        window.closed.connect(self._window_closed)
        window.resize(800, 640)
        window.show()
        self._redraw()

    def _window_closed(self) -> None:
        self.window = None
        self._redraw()

    def show_solution(self, loop: MarkingLoop, message: Message) -> None:
        in_use = loop.round.has_solutions
        self.panel.setVisible(in_use and not self.window)
        if in_use or self.window:
            (self.window or self.panel).show_solution(loop)
        # It makes way for a stop, a question, the total and the next competitor.
        is_marking = loop.entry and loop.entry.mark_list.part and message.kind is MessageKind.PLAIN
        is_looking = loop.entry and loop.entry.is_browsing and loop.method.is_check
        if loop.entry and in_use and self.is_enlarged and (is_marking or is_looking):
            self._show_enlarged(loop, _in_place_of_the_page(loop.entry, message))
        elif self.enlarged:
            self.enlarged.hide()

    def _show_enlarged(self, loop: MarkingLoop, words: Sequence[Paragraph]) -> None:
        if self.enlarged is None:
            back = KeyButton(_tab(), tr("Back to the list"), self.toggle_size)
            self.enlarged = SolutionPanel(self._desk, back, side_width=300)
            self.enlarged.setParent(self._page)
            self.enlarged.clicked.connect(self.toggle_size)
        self.enlarged.setGeometry(self._page.rect().adjusted(6, 6, -6, -6))
        self.enlarged.show_solution(loop, words)
        self.enlarged.show()
