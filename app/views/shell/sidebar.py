"""The pages' buttons, and the marker's name."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame

from ...language import tr
from ..widgets.basic import STRETCH, Label, button, column, literal
from ..widgets.theme import font

_LEAST_WIDTH = 124
_MARGIN = 8
_AROUND_THE_MARKER = 38  # the margins, and the button's padding


class Sidebar(QFrame):
    def __init__(
        self, names: Mapping[str, str], show: Callable[[str], object], change_marker: Callable[[], None]
    ) -> None:
        super().__init__()
        self.setObjectName("pages")  # Qt's file dialog has a "sidebar" of its own
        self._tabs = {key: button(name, partial(show, key)) for key, name in names.items()}
        for number, (key, tab) in enumerate(self._tabs.items(), 1):
            keys = QKeySequence(f"Ctrl+{number}")
            QShortcut(keys, self, partial(show, key))
            tab.setCheckable(True)
            tab.setFont(font(15, bold=True))
            tab.setToolTip(keys.toString(QKeySequence.SequenceFormat.NativeText))
        self.marker = button("", change_marker)
        self.marker.setToolTip(tr("Change the marker (Ctrl+M)"))
        for each in *self._tabs.values(), self.marker:
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        hint = Label(tr("Ctrl+1 to {n}", n=len(names)), 12)
        caption = Label(tr("Marker"), 12)
        for label in hint, caption:
            label.setIndent(10)
        self.setLayout(
            column(*self._tabs.values(), hint, STRETCH, caption, self.marker, spacing=2, margin=_MARGIN)
        )
        widest = max(each.sizeHint().width() for each in (*self._tabs.values(), hint, caption))
        self.setFixedWidth(max(_LEAST_WIDTH, widest + 2 * _MARGIN))

    def show_page(self, key: str) -> None:
        for each, tab in self._tabs.items():
            tab.setChecked(each == key)

    def show_marker(self, name: str) -> None:
        room = self.width() - _AROUND_THE_MARKER
        shown = self.fontMetrics().elidedText(name or tr("Who?"), Qt.TextElideMode.ElideRight, room)
        self.marker.setText(literal(shown))
