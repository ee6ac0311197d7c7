"""Fitting a table to pages. The number of pages never depends on the length of a name or a note."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import pairwise

from ...language import tr_count
from ..drawing.canvas import MARGIN, PageSetup, Size
from ..table import Row, Table
from . import fonts
from .columns import ColumnFit, Placed, text_widths
from .scale import EVERY_SCALE, LARGE_PRINT, LARGEST, SMALLEST_FIGURE, Scale

FOOT_LINE = 10.0
PAGE_NUMBER_WIDTH = 165
NOTE_LINE = 10.5
NOTE_LINES = 2  # for each note
WORTH_LINE = 10.0
_PROSE_ROW_HEIGHT = 58.0
_MOST_WARNINGS = 5
_ROWS_KEPT_WITH_THE_NOTES = 3


class Layout:
    """One way to print a table: on paper this way up, and at this scale."""

    def __init__(self, table: Table, widths: list[float], size: Size, scale: Scale) -> None:
        self.table, self.size, self.scale = table, size, scale
        self.fit = ColumnFit(table.columns, widths, scale, size[0] - 2 * MARGIN)
        self.row_height = _PROSE_ROW_HEIGHT if table.prose else scale.row_height
        self.label_height = max(
            scale.header_line, self.fit.longest_label + 4 if self.fit.has_upright_labels else 0
        )
        self.bar_height = self.label_height + WORTH_LINE * any(column.worth for column in table.columns)

    @cached_property
    def foot(self) -> list[str]:
        """The last line stands beside the page's number."""
        room = self.size[0] - 2 * MARGIN - PAGE_NUMBER_WIDTH
        return [self.table.legend, *fonts.wrapped(self.table.rules, SMALLEST_FIGURE, room, 2)]

    @cached_property
    def notes(self) -> list[str]:
        left_out = len(self.table.warnings) - _MOST_WARNINGS
        more = [tr_count("And {n} more warning.", "And {n} more warnings.", left_out)] if left_out > 0 else []
        return self.table.warnings[:_MOST_WARNINGS] + more + self.table.notes

    def caption_height(self, start: int) -> float:
        """On the page that starts at this row. To save room, only the largest scale repeats the captions."""
        has_captions = any(column.caption for column in self.table.columns)
        return self.scale.caption_height if has_captions and (start == 0 or self.scale.is_largest) else 0

    def _room_for_rows(self, start: int) -> float:
        around = self.scale.title_height + self.bar_height + FOOT_LINE * len(self.foot) + 1
        return self.size[1] - 2 * MARGIN - around - self.caption_height(start)

    @cached_property
    def starts(self) -> list[int]:
        """Each page's first row. The notes stand under the last row, and never on a page of their own."""
        count, first, later = (
            len(self.table.rows),
            *(int(self._room_for_rows(at) // self.row_height) for at in (0, 1)),
        )
        starts = [0, *range(first, count, later)]
        needed = (count - starts[-1]) * self.row_height + NOTE_LINE * NOTE_LINES * len(self.notes) + 2
        if self.notes and needed > self._room_for_rows(starts[-1]):
            starts.append(max(starts[-1] + 1, count - _ROWS_KEPT_WITH_THE_NOTES))
        return starts

    @property
    def page_count(self) -> int:
        return len(self.starts) * len(self.fit.bands())


@dataclass(frozen=True)
class TablePage:
    layout: Layout
    columns: list[Placed]
    caption_height: float
    rows: list[Row]
    notes: list[str]
    first: bool


def _layout_at(table: Table, setup: PageSetup, widths: list[float], scale: Scale) -> Layout:
    if setup.orientation == "landscape":
        return Layout(table, widths, setup.landscape, scale)
    portrait = Layout(table, widths, setup.portrait, scale)
    if setup.orientation or portrait.fit.is_roomy:
        return portrait
    landscape = Layout(table, widths, setup.landscape, scale)
    may_be_tight = table.long_list and not setup.large_print and not portrait.fit.bands()[1:]
    return portrait if may_be_tight and portrait.page_count < landscape.page_count else landscape


def _chosen_layout(table: Table, setup: PageSetup) -> Layout:
    """A long list takes as few pages as it can, in the largest type that needs no more."""
    layout_at = cache(partial(_layout_at, table, setup, text_widths(table)))
    if setup.large_print or not table.long_list:
        return layout_at(LARGE_PRINT if setup.large_print else LARGEST)
    fewest = layout_at(EVERY_SCALE[-1]).page_count
    largest = bisect_left(EVERY_SCALE, True, key=lambda scale: layout_at(scale).page_count <= fewest)
    return layout_at(EVERY_SCALE[largest])


def lay_out(table: Table, setup: PageSetup) -> list[TablePage]:
    layout, pages = _chosen_layout(table, setup), list[TablePage]()
    for band in layout.fit.bands():
        columns = layout.fit.place(band)
        for start, end in pairwise([*layout.starts, None]):
            notes = layout.notes if end is None else []
            captions = layout.caption_height(start or 0)
            pages.append(TablePage(layout, columns, captions, table.rows[start:end], notes, first=not pages))
    return pages
