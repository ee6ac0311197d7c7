"""The middle of the Mark page: one paper's marks, or the round as a grid."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...language import tr
from ...marking.loop import MarkingLoop
from ...marking.methods import MarkingMethod
from ..widgets.basic import Label, column
from .mark_list_view import MarkListView

if TYPE_CHECKING:
    from .round_grid import RoundGrid


class MarksArea(QWidget):
    def __init__(
        self, list_clicked: Callable[[int, str | None], None], grid_clicked: Callable[[str, int | None], None]
    ) -> None:
        super().__init__()
        self.mark_list = MarkListView(list_clicked)
        self.grid: RoundGrid | None = None  # made when it is first wanted
        self._grid_clicked = grid_clicked
        self._no_list = Label(tr("This round has no puzzle list: each paper is one total."), 16, tone="quiet")
        self._no_list.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._column = column(self.mark_list, self._no_list, spacing=0)
        self.setLayout(self._column)

    def show_marks(self, loop: MarkingLoop) -> None:
        parts, in_grid = loop.round.parts, loop.method is MarkingMethod.GRID
        self.mark_list.setVisible(bool(parts) and not in_grid)
        self._no_list.setVisible(not parts and not in_grid)
        if grid := self._made_grid() if in_grid else self.grid:
            grid.setVisible(in_grid)
        if grid and in_grid:
            grid.show_round(loop.results, loop.round_id)
            grid.show_entry(loop.entry)
        else:
            self.mark_list.show_parts(loop.round, loop.walk.puzzle_id)
            self.mark_list.show_entry(loop.entry)

    def _made_grid(self) -> "RoundGrid":
        if self.grid is None:
            from .round_grid import RoundGrid

            self.grid = RoundGrid(self._grid_clicked)
            self._column.addWidget(self.grid)
        return self.grid
