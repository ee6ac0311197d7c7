"""Small widgets that every page uses. None of them reads a user's text as markup."""

import html
from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QEvent, QLocale, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QShortcut, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QListWidget,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStyledItemDelegate,
    QVBoxLayout,
    QWidget,
)

from ...language.right_to_left import with_names_isolated
from .theme import font

STRETCH = None
Piece = QWidget | QLayout | None
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()

_WIDEST_CHOICES = 560
_ARROW_AND_FRAME = 34


class Label(QLabel):
    def __init__(
        self, text: str = "", size: int = 14, *, bold: bool = False, tone: str = "", wrap: bool = False
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setFont(font(size, bold=bold))
        self.setWordWrap(wrap)
        self.setProperty("tone", tone)

    def setText(self, text: str) -> None:
        super().setText(with_names_isolated(text))

    def say(self, text: str, tone: str) -> None:
        """Show a message in a tone of the theme: quiet, good, warning or bad. An empty message hides the label."""
        self.setText(text)
        self.setVisible(bool(text))
        self.setContentsMargins(*((0, 0, 0, 0) if tone == "quiet" else (10, 6, 10, 6)))
        if tone != self.property("tone"):
            self.setProperty("tone", tone)
            self.style().unpolish(self)
            self.style().polish(self)


class OneLine(Label):
    """Shortened to fit, so that a long name never widens the window, and a new text moves nothing."""

    _line = ""

    def __init__(self, text: str = "", size: int = 14, *, bold: bool = False, tone: str = "") -> None:
        super().__init__(text, size, bold=bold, tone=tone)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setFixedHeight(self.fontMetrics().height() + 2)

    def text(self) -> str:
        return self._line

    def setText(self, text: str) -> None:
        """It only repaints: QLabel's method would have the whole window laid out again after each key."""
        if text != self._line:
            self._line = text
            self.setAccessibleName(text)
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(20, self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics = self.fontMetrics()
        text = metrics.elidedText(with_names_isolated(self._line), Qt.TextElideMode.ElideRight, self.width())
        right = self.alignment() & Qt.AlignmentFlag.AlignRight
        with QPainter(self) as painter:
            # On a fixed baseline, which a taller script would otherwise shift.
            painter.drawText(
                self.width() - metrics.horizontalAdvance(text) - 1 if right else 0, metrics.ascent() + 1, text
            )


class Choices(QComboBox):
    """A drop-down list of texts, each with a value. The wheel scrolls the page, and never changes the choice."""

    def __init__(self, name: str, choices: Iterable[tuple[str, Any]] = (), chosen: Any = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(20)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self.offer(choices, chosen)

    def offer(self, choices: Iterable[tuple[str, Any]], chosen: Any = None) -> None:
        """Without a signal, and keeping the present choice where it is still on offer."""
        wanted = self.currentData() if chosen is None else chosen
        listed = [(with_names_isolated(text), value) for text, value in choices]
        self.blockSignals(True)
        if listed != [(self.itemText(at), self.itemData(at)) for at in range(self.count())]:
            self.clear()
            for text, value in listed:
                self.addItem(text, value)
        self.setCurrentIndex(max(0, self.findData(wanted)))
        self.blockSignals(False)

    def fit_texts(self, most: int = _WIDEST_CHOICES) -> None:
        """Become wide enough for the longest text on offer."""
        widths = (self.fontMetrics().horizontalAdvance(self.itemText(at)) for at in range(self.count()))
        self.setMinimumWidth(max(self.minimumWidth(), min(most, max(widths, default=0) + _ARROW_AND_FRAME)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class SearchBox(QLineEdit):
    """Ctrl+Z here takes back the last change to the event, not the last letter."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride and _is_undo(event):
            event.ignore()
            return False
        return super().event(event)


def _is_undo(event: QKeyEvent) -> bool:
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)


class _Field(QLineEdit):
    def minimumSizeHint(self) -> QSize:
        """Its hint is read whole, in any language."""
        hint_width = self.fontMetrics().horizontalAdvance(self.placeholderText()) + 24
        return super().minimumSizeHint().expandedTo(QSize(hint_width, 0))


def field(name: str, text: str = "", hint: str = "") -> QLineEdit:
    box = _Field(text)
    box.setAccessibleName(name)
    box.setPlaceholderText(hint)
    return box


def button(text: str, action: Callable[[], object], *, primary: bool = False) -> QPushButton:
    made = QPushButton(text)
    made.setProperty("primary", primary)
    made.setAutoDefault(True)  # Enter presses it while it has the keyboard
    made.clicked.connect(lambda: action())
    return made


def tooltip(*lines: str) -> str:
    """Qt guesses whether a tooltip is markup, so it is always given markup with the text escaped."""
    return "<qt>" + "<br>".join(html.escape(with_names_isolated(line)) for line in lines if line) + "</qt>"


def warning_lines(warnings: list[str], most: int = 4) -> str:
    more = [f"… (+{len(warnings) - most})"] if len(warnings) > most else []
    return "\n".join([*(f"⚠ {warning}" for warning in warnings[:most]), *more])


def literal(text: str) -> str:
    """For menus and buttons, where & would underline the next letter."""
    return with_names_isolated(text).replace("&", "&&")


def _filled(
    layout: QBoxLayout, pieces: Iterable[Piece], spacing: int, margin: int, grow: Piece
) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for piece in pieces:
        if piece is STRETCH:
            layout.addStretch(1)
        elif isinstance(piece, QWidget):
            layout.addWidget(piece, int(piece is grow))
        else:
            layout.addLayout(piece, int(piece is grow))
    return layout


def row(*pieces: Piece, spacing: int = 8, margin: int = 0, grow: Piece = None) -> QBoxLayout:
    return _filled(QHBoxLayout(), pieces, spacing, margin, grow)


def column(*pieces: Piece, spacing: int = 8, margin: int = 0, grow: Piece = None) -> QBoxLayout:
    return _filled(QVBoxLayout(), pieces, spacing, margin, grow)


def holder(layout: QLayout, name: str = "") -> QFrame:
    """The name picks a look from the theme, such as "card"."""
    frame = QFrame()
    frame.setObjectName(name)
    frame.setLayout(layout)
    return frame


class TextDelegate(QStyledItemDelegate):
    """For any list or table that can show an Arabic or Hebrew name."""

    def displayText(self, value: Any, locale: QLocale | QLocale.Language) -> str:
        return with_names_isolated(str(value))


class TextList(QListWidget):
    """Long lines wrap."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(TextDelegate(self))
        self.setWordWrap(True)
        self.setSpacing(2)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)


def scrolling(layout: QLayout, least_height: int = 0) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(holder(layout))
    area.setMinimumHeight(least_height)
    return area


def tick_box(text: str, ticked: bool = False) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(ticked)
    return box


def on_choice(view: QListWidget, chosen: Callable[[int], object]) -> None:
    """A click, or Enter. Qt's `activated` is a click on some desktops, which would then count twice."""
    view.clicked.connect(lambda index: chosen(index.row()))
    for key in Qt.Key.Key_Return, Qt.Key.Key_Enter:
        enter = QShortcut(key, view, lambda: view.currentRow() >= 0 and chosen(view.currentRow()))
        # As a keyword beside a callable, PySide6 ignores it, and the list would take Enter from the whole window.
        enter.setContext(Qt.ShortcutContext.WidgetShortcut)


def own_viewport(area: QAbstractScrollArea) -> QWidget:
    """Use this in place of `area.viewport()`: for a widget that Qt made, PySide6 loads every widget class, which is slow."""
    area.setViewport(viewport := QWidget())
    return viewport


class SingleClicks:
    """The first click of a double one may open a paper, and the second must not land on what then appears."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()
