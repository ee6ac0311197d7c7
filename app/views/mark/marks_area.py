"""The middle of the Mark page: one paper's sheet, or the round as a grid."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...scoring.results import Results
from ..widgets.basic import Label, column
from .loop import MarkingLoop
from .sheet_view import SheetView
from .ways import Way

if TYPE_CHECKING:
    from .round_grid import RoundGrid


class MarksArea(QWidget):
    def __init__(
        self, in_sheet: Callable[[int, str | None], None], in_grid: Callable[[str, int], None]
    ) -> None:
        """With what a click does in each."""
        super().__init__()
        self.sheet = SheetView(in_sheet)
        self.grid: RoundGrid | None = None  # made when it is first wanted
        self._grid_clicked = in_grid
        self._no_list = Label(
            self.tr("This round has no puzzle list: each paper is one total."), 16, tone="quiet"
        )
        self._no_list.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._column = column(self.sheet, self._no_list, spacing=0)
        self.setLayout(self._column)

    def show_marks(self, results: Results, loop: MarkingLoop) -> None:
        parts, in_grid = results.event.round(loop.round_id).parts, loop.way is Way.GRID
        self.sheet.setVisible(bool(parts) and not in_grid)
        self._no_list.setVisible(not parts and not in_grid)
        if grid := self._made_grid() if in_grid else self.grid:
            grid.setVisible(in_grid)
        if grid and in_grid:
            grid.show_round(results, loop.round_id)
            grid.show_entry(loop.entry)
        else:
            self.sheet.show_parts(tuple(part for part in parts if loop.puzzle_id in ("", part.puzzle.id)))
            self.sheet.show_entry(loop.entry)

    def _made_grid(self) -> "RoundGrid":
        if self.grid is None:
            from .round_grid import RoundGrid

            self.grid = RoundGrid(self._grid_clicked)
            self._column.addWidget(self.grid)
        return self.grid
