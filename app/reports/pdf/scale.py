"""How large a table is printed: anywhere from the smallest type that is easy to read, to large print."""

from dataclasses import dataclass

from ..drawing.heading import SMALL_TITLE_HEIGHT, TITLE_HEIGHT
from ..table import ColumnKind

SMALLEST_FIGURE = 8.0  # points

# Each pair is for the smallest type and for the largest.
_TYPE = {
    ColumnKind.RANK: (9.0, 13.0),
    ColumnKind.NUMBER: (SMALLEST_FIGURE, 9.5),
    ColumnKind.NAME: (9.0, 13.0),
    ColumnKind.TEXT: (SMALLEST_FIGURE, 10.0),
    ColumnKind.SCORE: (9.0, 13.0),
    ColumnKind.FIGURE: (8.5, 11.0),
    ColumnKind.DETAIL: (8.5, 10.5),
}
_LEAST_WIDTH = {ColumnKind.NAME: (100.0, 128.0), ColumnKind.TEXT: (49.0, 52.0)}
_ROOMY_WIDTH = {ColumnKind.NAME: (160.0, 175.0), ColumnKind.TEXT: (66.0, 82.0)}


@dataclass(frozen=True)
class Scale:
    largeness: float  # from 0 to 1
    smallest_detail: float = SMALLEST_FIGURE  # the narrow columns' type gives way down to this

    def _between(self, smallest: float, largest: float) -> float:
        return smallest + (largest - smallest) * self.largeness

    @property
    def is_largest(self) -> bool:
        return self.largeness == 1

    def type_size(self, role: ColumnKind) -> float:
        return self._between(*_TYPE[role])

    def least_width(self, role: ColumnKind) -> float:
        """Of a text column."""
        return self._between(*_LEAST_WIDTH[role])

    def roomy_width(self, role: ColumnKind) -> float:
        return self._between(*_ROOMY_WIDTH[role])

    @property
    def row_height(self) -> float:
        return self._between(10, 19.5)

    @property
    def padding(self) -> float:
        return self._between(3, 4)

    @property
    def header_size(self) -> float:
        return self._between(SMALLEST_FIGURE, 9)

    @property
    def header_line(self) -> float:
        return self._between(13, 19)

    @property
    def caption_height(self) -> float:
        return self._between(56, 70)

    @property
    def title_height(self) -> float:
        return TITLE_HEIGHT if self.is_largest else SMALL_TITLE_HEIGHT


LARGEST = Scale(1)
LARGE_PRINT = Scale(1, smallest_detail=9)
EVERY_SCALE = [Scale(step / 12) for step in range(12, -1, -1)]  # the largest first
