"""What can be drawn on, measured from its top left corner."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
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

    def centred(
        self, text: str, baseline: float, size: float, colour: Colour = INK, *, bold: bool = False
    ) -> None:
        self.text(
            text,
            self.width * 0.08,
            baseline,
            self.width * 0.84,
            Style(size, bold, colour, Align.CENTRE, 0.45),
        )


@dataclass(frozen=True)
class Leaf:
    """One page of a document."""

    size: Size
    draw: Callable[[Canvas], None]
    bookmark: str = ""
    numbered: bool = True  # the time and the page's number go in its foot


@dataclass(frozen=True)
class PageSetup:
    paper: str = "a4"
    orientation: str = ""  # of tables: "portrait", "landscape", or whichever fits

    @property
    def portrait(self) -> Size:
        return PAPER_SIZES[self.paper]

    @property
    def landscape(self) -> Size:
        return self.portrait[1], self.portrait[0]
