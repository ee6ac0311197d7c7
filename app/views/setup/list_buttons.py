"""The buttons under every list in Setup."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ...language import tr
from ..widgets.basic import STRETCH, button, row


class ListButtons(QWidget):
    def __init__(
        self,
        add_text: str,
        *,
        add: Callable[[], object],
        edit: Callable[[], object],
        move: Callable[[int], object],
        remove: Callable[[], object],
        primary: bool = True,
    ) -> None:
        super().__init__()
        self.add = button(add_text, add, primary=primary)
        self.edit, self.remove = button(tr("Edit…"), edit), button(tr("Remove"), remove)
        self.up, self.down = button("▲", lambda: move(-1)), button("▼", lambda: move(1))
        for arrow, name in (self.up, tr("Move up")), (self.down, tr("Move down")):
            arrow.setAccessibleName(name)
            arrow.setToolTip(name)
        self.line = row(self.add, self.edit, self.up, self.down, self.remove, STRETCH, spacing=6)
        self.setLayout(self.line)

    def show_selection(self, positions: list[int], count: int) -> None:
        one = len(positions) == 1
        self.edit.setEnabled(one)
        self.remove.setEnabled(bool(positions))
        self.up.setEnabled(one and positions[0] > 0)
        self.down.setEnabled(one and positions[0] < count - 1)
