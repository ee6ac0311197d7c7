"""The pages' buttons, and the marker's name."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame

from ..widgets.basic import STRETCH, Label, button, column, literal
from ..widgets.theme import font

_WIDTH = 124


class Sidebar(QFrame):
    def __init__(
        self, names: Mapping[str, str], show: Callable[[str], object], change_marker: Callable[[], None]
    ) -> None:
        super().__init__()
        self.setObjectName("pages")  # Qt's file dialog has a "sidebar" of its own
        self.setFixedWidth(_WIDTH)
        self._tabs = {key: button(name, partial(show, key)) for key, name in names.items()}
        for number, (key, tab) in enumerate(self._tabs.items(), 1):
            keys = QKeySequence(f"Ctrl+{number}")
            QShortcut(keys, self, partial(show, key))
            tab.setCheckable(True)
            tab.setFont(font(15, bold=True))
            tab.setToolTip(keys.toString(QKeySequence.SequenceFormat.NativeText))
        self.marker = button("", change_marker)
        self.marker.setToolTip(self.tr("Change the marker (Ctrl+M)"))
        for each in *self._tabs.values(), self.marker:
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        hint, caption = Label(self.tr("Ctrl+1 to {n}").format(n=len(names)), 12), Label(self.tr("Marker"), 12)
        for label in hint, caption:
            label.setIndent(10)
        self.setLayout(column(*self._tabs.values(), hint, STRETCH, caption, self.marker, spacing=2, margin=8))

    def show_page(self, key: str) -> None:
        for each, tab in self._tabs.items():
            tab.setChecked(each == key)

    def show_marker(self, name: str) -> None:
        self.marker.setText(
            literal(
                self.fontMetrics().elidedText(
                    name or self.tr("Who?"), Qt.TextElideMode.ElideRight, _WIDTH - 38
                )
            )
        )
