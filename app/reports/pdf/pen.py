"""Drawing on a page, measured from its top left corner."""

import io
from dataclasses import dataclass
from enum import Enum

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from . import fonts

PAPER_SIZES = {"a4": A4, "letter": LETTER}

# Chosen to stay apart in black and white.
INK = HexColor("#14181f")
QUIET = HexColor("#596170")
ACCENT = HexColor("#1b3a66")
RULE = HexColor("#c3c9d3")
BAND = HexColor("#f0f2f6")
GOLD = HexColor("#ffe7a0")
WHITE = HexColor("#ffffff")


class Align(Enum):
    """The share of the spare room that goes before the text."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


@dataclass(frozen=True)
class Style:
    size: float
    bold: bool = False
    colour: Color = INK
    align: Align = Align.LEFT
    shrink: float = 0.75  # text that is still too long at this share of its size is shortened


class Pen:
    """All of a page's text goes into one text object, which is many times quicker than one for each cell."""

    def __init__(self, title: str) -> None:
        self._file = io.BytesIO()
        self._canvas = Canvas(self._file, initialFontName=fonts.runs("x")[0].font)  # type: ignore[arg-type]
        self._canvas.setTitle(title)
        self._canvas.setCreator("Tallyroom")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self.unprintable: set[str] = set()
        self.width = self.height = 0.0

    def begin_page(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self._canvas.setPageSize((width, height))
        self._text = self._canvas.beginText()
        self._font: tuple[str, float] | None = None
        self._colour: Color | None = None

    def bookmark(self, title: str) -> None:
        key = f"page-{self._canvas.getPageNumber()}"
        self._canvas.bookmarkPage(key)
        self._canvas.addOutlineEntry(title, key)

    def end_page(self) -> None:
        self._canvas.drawText(self._text)
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: Color,
        edge: Color | None = None,
        radius: float = 0,
    ) -> None:
        self._canvas.setFillColor(fill)
        self._canvas.setStrokeColor(edge or fill)
        self._canvas.setLineWidth(0.7)
        place = x, self.height - y - height, width, height
        if radius:
            self._canvas.roundRect(*place, radius, stroke=int(edge is not None), fill=1)
        else:
            self._canvas.rect(*place, stroke=int(edge is not None), fill=1)

    def line(
        self, x1: float, y1: float, x2: float, y2: float, colour: Color = RULE, weight: float = 0.4
    ) -> None:
        self._canvas.setStrokeColor(colour)
        self._canvas.setLineWidth(weight)
        self._canvas.line(x1, self.height - y1, x2, self.height - y2)

    def text(
        self, text: str, x: float, baseline: float, room: float, style: Style, *, upward: bool = False
    ) -> None:
        """Within `room` from x, or upward from the baseline."""
        if not text:
            return
        self.unprintable |= fonts.unprintable(text)
        text, size = fonts.fitted(text, style.size, room, style.bold, style.shrink)
        x += 0 if upward else (room - fonts.width(text, style.bold) * size) * style.align.value
        turn = "0 1 -1 0" if upward else "1 0 0 1"
        self._operate(f"{turn} {x:.2f} {self.height - baseline:.2f} Tm")
        if style.colour is not self._colour:
            self._colour = style.colour
            self._text.setFillColor(style.colour)
        for run in fonts.runs(text, style.bold):
            self._draw_run(run, size)

    def _operate(self, operator: str) -> None:
        # reportlab's text object has no public way to add an operator.
        self._text._code.append(operator)  # type: ignore[attr-defined]

    def _draw_run(self, run: fonts.Run, size: float) -> None:
        if (run.font, size) != self._font:
            self._font = run.font, size
            self._text.setFont(run.font, size)
        if run.spelled:
            self._operate(f"/Span <</ActualText <feff{run.spelled.encode('utf-16-be').hex()}>>> BDC")
        # textOut would measure the text again, only to move a cursor that is never used.
        self._operate(self._text._formatText(run.text))  # type: ignore[attr-defined]
        if run.spelled:
            self._operate("EMC")


def wrapped(text: str, size: float, room: float) -> list[str]:
    lines = [""]
    for word in text.split(" "):
        longer = f"{lines[-1]} {word}".strip()
        if lines[-1] and fonts.width(longer) * size > room:
            lines.append(word)
        else:
            lines[-1] = longer
    return lines
