"""Finding what is left in English, or does not fit, in a window that speaks the pseudo-language."""

import html
import re
from contextlib import contextmanager
from unittest import mock

from PySide6.QtCore import QAbstractTableModel, QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPixmapCache
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLabel,
    QLineEdit,
    QListWidget,
    QMenu,
    QMenuBar,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QTableView,
    QWidget,
)

from app.language import LANGUAGES
from tests.pseudo_language import is_disguised, untranslated_words

# Names of the program, of formats and of keys; the word by which the Language menu is found; and a template's name.
_ALLOWED = {"Tallyroom", "PDF", "Ctrl", "Esc", "Enter", "Language", "hpc", *LANGUAGES.values()}
_MARKUP_PATHS_AND_ADDRESSES = re.compile(r"<[^>]+>|\w+://\S+|(?<![\w/])(?:\w:)?[/\\]\S+|\S+\.tally")
_VERSIONS = re.compile(r"^Python [0-9].*")
_ENCODINGS = re.compile(r"(cp|gb|iso|utf-|big)[0-9]\S*|mac-roman")
_ROLES = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole


def _items(model):
    for column in range(model.columnCount() if isinstance(model, QAbstractTableModel) else 1):
        yield from (model.headerData(column, Qt.Orientation.Horizontal, role) for role in _ROLES)
        yield from (model.index(row, column).data(role) for row in range(model.rowCount()) for role in _ROLES)


def _texts(widget):
    yield from (
        widget.toolTip(),
        widget.accessibleName(),
        widget.accessibleDescription(),
        widget.windowTitle(),
    )
    if isinstance(widget, QLabel | QAbstractButton | QLineEdit):
        yield widget.text()
    if isinstance(widget, QLineEdit):
        yield widget.placeholderText()
    if isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    if isinstance(widget, QTabBar):
        yield from map(widget.tabText, range(widget.count()))
    if isinstance(widget, QMenu | QMenuBar):
        yield from (action.text() for action in widget.actions())
    if isinstance(widget, QAbstractItemView) and widget.model():
        yield from _items(widget.model())


def _label_is_cut(label):
    if label.wordWrap():
        return (
            label.heightForWidth(label.width()) > label.height()
            or label.minimumSizeHint().width() > label.width()
        )
    return QLabel.text(label) and label.sizeHint().width() > label.width()


def _room_in(box):
    option = QStyleOptionComboBox()
    box.initStyleOption(option)
    parts = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, box
    return box.style().subControlRect(*parts).width() - 2


def _cut_cells(table):
    """Unless a tooltip has the whole text."""
    model = table.model()
    for index in (model.index(r, c) for r in range(model.rowCount()) for c in range(model.columnCount())):
        if not index.data(Qt.ItemDataRole.ToolTipRole):
            metrics = QFontMetrics(index.data(Qt.ItemDataRole.FontRole) or table.font())
            if metrics.horizontalAdvance(index.data() or "") > table.columnWidth(index.column()):
                yield index.data()


def _cut_texts(widget):
    """Of those that Qt paints itself."""
    width = widget.fontMetrics().horizontalAdvance
    if isinstance(widget, QLabel) and _label_is_cut(widget):
        yield widget.text()
    if isinstance(widget, QAbstractButton) and widget.minimumSizeHint().width() > widget.width():
        yield widget.text()
    if isinstance(widget, QLineEdit) and width(widget.placeholderText()) > widget.width() - 20:
        yield widget.placeholderText()
    if isinstance(widget, QComboBox):
        yield from (
            text for text in map(widget.itemText, range(widget.count())) if width(text) > _room_in(widget)
        )
    if isinstance(widget, QTabBar) and widget.sizeHint().width() > widget.width():
        yield from map(widget.tabText, range(widget.count()))
    if isinstance(widget, QListWidget) and not widget.wordWrap():
        texts = (widget.item(at).text() for at in range(widget.count()))
        yield from (text for text in texts if width(text) > widget.viewport().width())
    if isinstance(widget, QTableView):
        yield from _cut_cells(widget)


@contextmanager
def _watching_the_painting(painted, cut):
    """Collects the text that the program paints itself, and the part of it that is shortened or overflows its box."""
    draw, elide = QPainter.drawText, QFontMetrics.elidedText

    def draw_text(painter, *arguments):
        text, box = next(each for each in arguments if isinstance(each, str)), arguments[0]
        painted.append(text)
        if isinstance(box, QRect | QRectF) and len(arguments) == 3 and isinstance(arguments[2], str):
            needed = painter.boundingRect(box, int(arguments[1]), text)
            wraps = int(arguments[1]) & int(Qt.TextFlag.TextWordWrap)
            if needed.width() > box.width() + 1 or (wraps and needed.height() > box.height() + 2):
                cut.append(text)
        return draw(painter, *arguments)

    def elided_text(metrics, text, *arguments):
        shown = elide(metrics, text, *arguments)
        start, _, end = shown.partition("…")
        if shown != text and is_disguised(text.removeprefix(start).removesuffix(end)):
            cut.append(text)
        return shown

    QPixmapCache.clear()
    with (
        mock.patch.object(QPainter, "drawText", draw_text),
        mock.patch.object(QFontMetrics, "elidedText", elided_text),
    ):
        yield


def _english_in(text):
    text = _VERSIONS.sub("", _ENCODINGS.sub("", text))
    plain = html.unescape(_MARKUP_PATHS_AND_ADDRESSES.sub(" ", text)).replace("&", "")
    return set(untranslated_words(plain)) - _ALLOWED


def faults(top, room):
    """Of a window, dialog or menu. Hidden widgets count for their words, and visible ones for their size too."""
    widgets = [top, *(each for each in top.findChildren(QWidget) if each.window() is top)]
    visible = [each for each in widgets if each.isVisible()]
    texts = [text for each in widgets for text in _texts(each) if isinstance(text, str)]
    cut = [text for each in visible for text in _cut_texts(each)]
    with _watching_the_painting(texts, cut):
        top.grab()
    found = [f"English: {text}" for text in texts if _english_in(text)]
    found += [f"Cut: {text}" for text in cut if is_disguised(text)]
    if top.width() > room[0] or top.height() > room[1]:
        found.append(f"Larger than the screen: {top.width()}×{top.height()}")
    for area in (each for each in visible if isinstance(each, QScrollArea)):
        holds_the_pages = area.parent() is getattr(top, "workspace", None)
        if area.horizontalScrollBar().maximum() or (holds_the_pages and area.verticalScrollBar().maximum()):
            found.append(f"Has to be scrolled: {area.widget().size().toTuple()} in {area.size().toTuple()}")
    return sorted(set(found))
