"""What can be drawn on, measured from its top left corner."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum

Colour = str
Size = tuple[float, float]

# Chosen to stay apart in black and white.
INK = "#14181f"
QUIET = "#596170"
ACCENT = "#1b3a66"
RULE = "#c3c9d3"
BAND = "#f0f2f6"
GOLD = "#ffe7a0"
WHITE = "#ffffff"

PAPER_SIZES: dict[str, Size] = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
MARGIN = 26.0
_TWO_LINES = 0.58  # their size, against that of the one line whose place they take


class Align(Enum):
    """The share of the spare room that goes before the text."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


@dataclass(frozen=True)
class Style:
    size: float
    bold: bool = False
    colour: Colour = INK
    align: Align = Align.LEFT
    shrink: float = 0.75  # text that is still too long at this share of its size is shortened


class Canvas(ABC):
    width: float
    height: float

    @abstractmethod
    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: Colour,
        edge: Colour = "",
        radius: float = 0,
    ) -> None: ...

    @abstractmethod
    def line(
        self,
        x1: float,
        y1: float,
        x2: float,
        y2: float,
        colour: Colour = RULE,
        weight: float = 0.4,
        dashed: bool = False,
    ) -> None: ...

    @abstractmethod
    def text(self, text: str, x: float, baseline: float, room: float, style: Style, *, turn: int = 0) -> None:
        """Within `room` from x. `turn` is in quarter turns to the left, about the start of the baseline."""

    @abstractmethod
    def image(self, png: bytes, x: float, y: float, width: float, height: float) -> None:
        """As large as fits, in the middle."""

    def whole(
        self, text: str, x: float, baseline: float, room: float, style: Style, *, turn: int = 0
    ) -> None:
        """For a name that may not be shortened. A long one takes two lines, in the height of one."""
        if rough_width(text) * style.size * _TWO_LINES <= room or " " not in text:
            self.text(text, x, baseline, room, replace(style, shrink=0), turn=turn)
            return
        lines, down = _halves(text), 1 - turn  # upside down, the second line is the higher
        size = min(style.size * _TWO_LINES, room / max(map(rough_width, lines)))
        for line, offset in zip(lines, (-0.2, 0.95), strict=True):
            y = baseline + down * (offset * size - 0.35 * style.size)
            self.text(line, x, y, room, replace(style, size=size, shrink=0), turn=turn)

    def stamp(self, x: float, room: float, style: Style) -> Callable[[str, float], None]:
        """For a column: it draws a text at a baseline, which a canvas may do faster than one by one."""
        return lambda text, baseline: self.text(text, x, baseline, room, style)

    def centred(
        self, text: str, baseline: float, size: float, colour: Colour = INK, *, bold: bool = False
    ) -> None:
        self.whole(
            text, self.width * 0.1, baseline, self.width * 0.8, Style(size, bold, colour, Align.CENTRE)
        )


def rough_width(text: str) -> float:
    """At a size of 1. It needs no font, so the screen and the PDF break a name at the same place."""
    return 0.54 * len(text) + (0 if text.isascii() else 0.46 * sum(c >= "\u2e80" for c in text))


def _halves(text: str) -> tuple[str, str]:
    at = min((at for at, c in enumerate(text) if c == " "), key=lambda at: abs(2 * at - len(text)))
    return text[:at].rstrip(" ·"), text[at:].lstrip(" ·")


@dataclass(frozen=True)
class Page:
    """One page of a document."""

    size: Size
    draw: Callable[[Canvas], None]
    bookmark: str = ""
    numbered: bool = True  # the time and the page's number go in its foot


@dataclass(frozen=True)
class PageSetup:
    paper: str = "a4"
    orientation: str = ""  # of tables: "portrait", "landscape", or whichever fits
    large_print: bool = False  # at the cost of more pages

    @property
    def portrait(self) -> Size:
        return PAPER_SIZES[self.paper]

    @property
    def landscape(self) -> Size:
        return self.portrait[1], self.portrait[0]
