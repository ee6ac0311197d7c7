"""The canvas of a PDF."""

import io
from collections.abc import Callable
from functools import cache, lru_cache

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen import canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from ..drawing.canvas import RULE, Canvas, Colour, Style
from . import fonts

rl_config.useA85 = False  # binary streams are smaller, and quicker to write
_TURNS = ((1, 0), (0, 1), (-1, 0))  # the direction of the baseline


@cache
def _rgb(colour: Colour) -> str:
    return " ".join(f"{share:.3f}" for share in HexColor(colour).rgb())


@lru_cache(maxsize=1024)
def _outline(width: float, height: float, radius: float) -> str:
    """Most boxes have the shape of an earlier one."""
    if not radius:
        return f"0 0 {width:.2f} {height:.2f} re"
    path = PDFPathObject()
    path.roundRect(0, 0, width, height, radius)
    return str(path.getCode())


@lru_cache(maxsize=1024)
def _figure(value: float) -> str:
    return f"{value:.2f}"


class Pen(Canvas):
    """A page's text goes into one text object, above all else: many times quicker than one for each cell."""

    def __init__(self, title: str) -> None:
        self._file = io.BytesIO()
        self._canvas = canvas.Canvas(self._file, initialFontName=fonts.runs("x")[0].font)  # type: ignore[arg-type]
        self._canvas.setTitle(title)
        self._canvas.setCreator("Tallyroom")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self.unprintable: set[str] = set()
        self._set: dict[tuple[str, float, Style], tuple[float, str]] = {}
        self._stamps: dict[tuple[float, float, Style], Callable[[str, float], None]] = {}
        self._images: dict[bytes, ImageReader] = {}

    def begin_page(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self._canvas.setPageSize((width, height))
        self._operators: list[str] = []

    def bookmark(self, title: str) -> None:
        key = f"page-{self._canvas.getPageNumber()}"
        self._canvas.bookmarkPage(key)
        self._canvas.addOutlineEntry(title, key)

    def end_page(self) -> None:
        self._canvas.addLiteral("\n".join(["BT", *self._operators, "ET"]))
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
        fill: Colour,
        edge: Colour = "",
        radius: float = 0,
    ) -> None:
        paint = f"{_rgb(fill)} rg" + (f" {_rgb(edge)} RG 0.7 w" if edge else "")
        place = f"1 0 0 1 {x:.2f} {self.height - y - height:.2f} cm"
        self._canvas.addLiteral(
            f"q {paint} {place} {_outline(width, height, radius)} {'B' if edge else 'f'} Q"
        )

    def line(
        self,
        x1: float,
        y1: float,
        x2: float,
        y2: float,
        colour: Colour = RULE,
        weight: float = 0.4,
        dashed: bool = False,
    ) -> None:
        path = f"{x1:.2f} {self.height - y1:.2f} m {x2:.2f} {self.height - y2:.2f} l S"
        self._canvas.addLiteral(f"q {_rgb(colour)} RG {weight} w [{'4 3' * dashed}] 0 d {path} Q")

    def image(self, png: bytes, x: float, y: float, width: float, height: float) -> None:
        if png not in self._images:
            self._images[png] = ImageReader(io.BytesIO(png))
        self._canvas.drawImage(self._images[png], x, self.height - y - height, width, height, "auto", True)

    def text(self, text: str, x: float, baseline: float, room: float, style: Style, *, turn: int = 0) -> None:
        if not text:
            return
        # Most cells repeat one that stands above them, so each is typeset once.
        key = text, room, style
        indent, operators = self._set.get(key) or self._set.setdefault(key, self._typeset(*key))
        across, up = _TURNS[turn]
        start = f"{x + across * indent:.2f} {self.height - baseline + up * indent:.2f}"
        self._operators.append(f"{across} {up} {-up} {across} {start} Tm {operators}")

    def stamp(self, x: float, room: float, style: Style) -> Callable[[str, float], None]:
        if (x, room, style) not in self._stamps:
            self._stamps[x, room, style] = self._new_stamp(x, room, style)
        return self._stamps[x, room, style]

    def _new_stamp(self, x: float, room: float, style: Style) -> Callable[[str, float], None]:
        known: dict[str, tuple[str, str]] = {}  # the operators before and after the height

        def stamp(text: str, baseline: float) -> None:
            if text not in known:
                key = text, room, style
                indent, operators = self._set.get(key) or self._set.setdefault(key, self._typeset(*key))
                known[text] = f"1 0 0 1 {x + indent:.2f} ", f" Tm {operators}"
            if text:
                self._operators.append(_figure(self.height - baseline).join(known[text]))

        return stamp

    def _typeset(self, text: str, room: float, style: Style) -> tuple[float, str]:
        """Its indent, and operators that set their own colour and font."""
        self.unprintable |= fonts.unprintable(text)
        text, size = fonts.fitted(text, style.size, room, style.bold, style.shrink)
        operators = [f"{_rgb(style.colour)} rg"]
        for run in fonts.runs(text, style.bold):
            scratch = self._canvas.beginText()
            scratch.setFont(run.font, size)
            # The public textOut keeps its operators to itself.
            shown = scratch._formatText(run.text)  # type: ignore[attr-defined]
            spelled = f"/Span <</ActualText <feff{run.spelled.encode('utf-16-be').hex()}>>> BDC {shown} EMC"
            operators.append(spelled if run.spelled else shown)
        return (room - fonts.width(text, style.bold) * size) * style.align.value, " ".join(operators)
