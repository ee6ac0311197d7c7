"""Sharing a page's width among a table's columns."""

import math
from dataclasses import dataclass

from ..drawing.canvas import MARGIN
from ..table import Column, ColumnKind, Table
from . import fonts
from .scale import SMALLEST_FIGURE, Scale

DETAIL_PADDING = 0.75
_WIDEST_DETAIL = 8.0  # at a size of 1: one answer of 200 letters must not push the other puzzles off the page


@dataclass(frozen=True)
class Placed:
    index: int
    column: Column
    x: float
    width: float
    size: float


def text_widths(table: Table) -> list[float]:
    """Of each column's widest figure, at a size of 1. Bold, since any figure may be a winner's."""

    def widest(at: int, column: Column) -> float:
        texts = {row.cells[at].text for row in table.rows} | {column.worth}
        if column.role is not ColumnKind.DETAIL:
            return max(fonts.width(text, True) for text in texts)
        usual = "00" if column.worth else "0.000"  # even columns are easier to read across
        return min(max(fonts.width(text, True) for text in {*texts, usual}), _WIDEST_DETAIL)

    return [0 if column.role.is_text else widest(at, column) for at, column in enumerate(table.columns)]


def _gap(column: Column) -> float:
    """Between narrow columns. Long figures need more air than a puzzle's points do."""
    return 2.5 if column.worth else 4


class ColumnFit:
    """A table's columns at one scale, across this much room."""

    def __init__(self, columns: list[Column], widths: list[float], scale: Scale, room: float) -> None:
        self._columns, self._text_widths, self._scale, self._room = columns, widths, scale, room
        every = range(len(columns))
        self._details = [at for at in every if columns[at].role is ColumnKind.DETAIL]
        with_flat_labels = [max(self._least_width(at), self._label_width(at)) for at in every]
        without = [self._least_width(at) for at in every]
        self.has_upright_labels = sum(with_flat_labels) > room and with_flat_labels != without
        self._least = without if self.has_upright_labels else with_flat_labels
        self._roomy = [max(self._roomy_width(at), self._least[at]) for at in every]

    @property
    def is_roomy(self) -> bool:
        return sum(self._roomy) <= self._room

    @property
    def longest_label(self) -> float:
        return max(map(self._label_width, self._details), default=0)

    def _label_width(self, at: int) -> float:
        if at not in self._details:
            return 0
        return fonts.width(self._columns[at].header, True) * SMALLEST_FIGURE + 2 * DETAIL_PADDING

    def _least_width(self, at: int) -> float:
        column = self._columns[at]
        if column.role.is_text:
            return self._scale.least_width(column.role) * column.width
        if column.role is ColumnKind.DETAIL:
            return self._text_widths[at] * self._scale.smallest_detail + _gap(column)
        return self._roomy_width(at)

    def _roomy_width(self, at: int) -> float:
        column, scale = self._columns[at], self._scale
        if column.role.is_text:
            return scale.roomy_width(column.role) * column.width
        header = fonts.width(column.header, True) * scale.header_size * (at not in self._details)
        return max(self._text_widths[at] * scale.type_size(column.role), header, 10) + 2 * scale.padding

    def bands(self) -> list[list[int]]:
        """The columns of each page across. Only a list far longer than a booklet's needs more than one."""
        fixed = [at for at in range(len(self._columns)) if at not in self._details]
        spare = max(self._room - sum(self._least[at] for at in fixed), 100)
        for count in range(1, len(self._details) + 1):
            each = math.ceil(len(self._details) / count)
            shares = [self._details[start : start + each] for start in range(0, len(self._details), each)]
            if all(sum(self._least[at] for at in share) <= spare for share in shares):
                return [fixed + share for share in shares]
        return [[*fixed, at] for at in self._details] or [fixed]

    def _widths(self, band: list[int]) -> list[float]:
        least, roomy = (sum(widths[at] for at in band) for widths in (self._least, self._roomy))
        if least <= self._room < roomy:
            share = (self._room - least) / (roomy - least)
            return [self._least[at] + (self._roomy[at] - self._least[at]) * share for at in band]
        # Text gives up what is lacking. What is left over goes to the narrow columns too.
        widths, spare = (
            (self._least, self._room - least) if least > self._room else (self._roomy, self._room - roomy)
        )
        flexible = [
            at for at in band if self._columns[at].role.is_text or (spare > 0 and at in self._details)
        ]
        whole = sum(widths[at] for at in flexible)
        return [widths[at] * (1 + spare / whole if at in flexible else 1) for at in band]

    def place(self, band: list[int]) -> list[Placed]:
        widths = dict(zip(band, self._widths(band), strict=True))
        fitting = [
            (widths[at] - _gap(self._columns[at])) / self._text_widths[at]
            for at in band
            if at in self._details
        ]
        detail_size = min([self._scale.type_size(ColumnKind.DETAIL), *fitting])
        placed, x = [], MARGIN
        for at, width in widths.items():
            column = self._columns[at]
            size = detail_size if at in self._details else self._scale.type_size(column.role)
            placed.append(Placed(at, column, x, width, size))
            x += width
        return placed
