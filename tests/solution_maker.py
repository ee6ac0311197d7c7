"""Solution booklets in many layouts, with the place of each mark's grid."""

import io
import random
from dataclasses import dataclass, field

import pypdfium2
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from app.domain.rounds import Round
from app.domain.solutions import Box
from app.services.demo.grids import DRAWINGS, HEIGHT, WIDTH, Drawing, digits, draw_grid

from .builders import puzzle

NAMES = [
    "Sudoku",
    "Killer Sudoku",
    "Tapa",
    "Tapa Loop",
    "Ferry",
    "Lanterns",
    "Orchard",
    "Kakuró",
    "Cave",
    "Dial",
]
RULES = "Sudoku rules apply. Fill the grid so that every row and column has each digit once."


@dataclass
class Style:
    headings: str = "{label}. {name}"  # empty for none
    embedded: bool = False
    gap: float = 30
    columns: int = 1
    centred: bool = False
    below: bool = False  # each grid has its own caption under it
    examples: str = ""  # "captioned" or "bare"
    rules: bool = False
    logo: bool = False
    cover: bool = False
    panels: bool = False
    border: bool = False
    cells: bool = False  # a table's lines run around each grid
    scanned: bool = False
    shuffled: bool = False
    turned: bool = False


@dataclass
class Booklet:
    round: Round
    content: bytes = b""
    grids: dict = field(default_factory=dict)  # by the key of a mark: its page and box


class _Maker:
    def __init__(self, seed, style):
        self.chance, self.style = random.Random(seed), style
        names = self.chance.sample(NAMES, 7)
        sizes = [self.chance.choice([1, 2, 2, 3]) for _ in names]
        puzzles = (puzzle(name, *range(10, 10 + size)) for name, size in zip(names, sizes, strict=True))
        self.made = Booklet(Round("Round 1", tuple(puzzles)))
        self.canvas = Canvas(io.BytesIO(), (WIDTH, HEIGHT))
        self.width = (WIDTH - 90) / style.columns - 20
        self.page, self.column, self.top = 0, 0, 0

    @property
    def left(self):
        return 50 + self.column * (self.width + 20)

    def text(self, text, x, top, size=10, centred=False):
        self.canvas.setFont("Helvetica-Bold" if size > 11 else "Helvetica", size)
        (self.canvas.drawCentredString if centred else self.canvas.drawString)(x, HEIGHT - top, text)

    def logo(self, x, top, side):
        self.canvas.circle(x, HEIGHT - top, side / 2, fill=1)

    def new_page(self):
        if self.page:
            self.canvas.showPage()
        self.page, self.column, self.top = self.page + 1, 0, 90
        if self.style.turned:
            self.canvas.setPageRotation(90)
            self.canvas.transform(0, 1, -1, 0, HEIGHT, 0)
        self.text("Invented Open, round 1: solutions", 50, 45)
        self.text(str(self.page), WIDTH / 2, HEIGHT - 25)
        if self.style.logo:
            self.logo(520, 48, 46)
        if self.style.border:
            self.canvas.rect(25, 15, WIDTH - 50, HEIGHT - 30)

    def make_room(self, height):
        if self.top + height > HEIGHT - 50:
            self.column, self.top = self.column + 1, 90
            if self.column == self.style.columns:
                self.new_page()

    def cover(self):
        self.new_page()
        self.logo(300, 200, 150)
        for at, each in enumerate(self.made.round.puzzles):
            self.text(f"{at + 1}. {each.name}", 150, 350 + 20 * at)
            self.text("10 points", 380, 350 + 20 * at)

    def grid(self, drawing, x, side):
        draw = embed_grid if self.style.embedded else draw_grid
        cells = max(4, round(side / self.chance.uniform(17, 25)))
        draw(self.canvas, drawing, self.chance.random(), x, self.top, side, cells)
        return Box(x, self.top, x + side, self.top + side)

    def heading(self, label, name, x, top, centred):
        self.text(self.style.headings.format(label=label, name=name, upper=name.upper()), x, top, 13, centred)

    def above_the_grids(self, each):
        style = self.style
        if not style.below:
            x = self.left + style.centred * self.width / 2
            self.heading(self.made.round.puzzle_labels[each.id], each.name, x, self.top + 12, style.centred)
            self.top += 24
        if style.rules:
            self.text(RULES[: int(self.width / 5)], self.left, self.top + 6)
            self.top += 18
        if style.examples:
            self.text("Example" if style.examples == "captioned" else "", self.left, self.top + 6)
            self.top += 14
            for at in 0, 1:
                self.grid(digits, self.left + at * 90, 66)
            self.top += 90

    def puzzle(self, each):
        style, drawing = self.style, self.chance.choice(DRAWINGS)
        # Grids without lines can only be told apart by the room between them.
        gap = style.gap if style.embedded or drawing in DRAWINGS[:2] else max(style.gap, 34)
        parts = [part for part in self.made.round.parts if part.puzzle is each]
        in_a_row = len(parts) if style.columns == 1 else 1
        most = min(190, (self.width - gap * (in_a_row - 1)) / in_a_row)
        height = most + 40 + 18 * style.rules + 104 * bool(style.examples)
        self.make_room(height)
        if style.panels:
            self.canvas.setFillGray(0.85)
            self.canvas.rect(self.left - 10, HEIGHT - self.top - height + 4, self.width + 20, height, fill=1)
            self.canvas.setFillGray(0)
        self.above_the_grids(each)
        for start in range(0, len(parts), in_a_row):
            self.make_room(most)
            self.row(parts[start : start + in_a_row], drawing, most, gap)
            self.top += most + 36

    def row(self, parts, drawing, most, gap):
        sides = [most * self.chance.uniform(0.7, 1) for _ in parts]
        x = self.left + self.style.centred * (self.width - sum(sides) - gap * len(sides[1:])) / 2
        for part, side in zip(parts, sides, strict=True):
            self.made.grids[part.key] = self.page, self.grid(drawing, x, side)
            if self.style.cells:
                self.canvas.rect(x - gap / 2, HEIGHT - self.top - most - 8, side + gap, most + 16)
            if self.style.below:
                self.heading(part.label, part.puzzle.name, x + side / 2, self.top + side + 17, centred=True)
            x += side + gap


def _scanned(content):
    canvas = Canvas(io.BytesIO(), (WIDTH, HEIGHT))
    for page in pypdfium2.PdfDocument(content):
        jpeg = io.BytesIO()
        page.render(scale=2, fill_color=(236, 232, 220, 255)).to_pil().convert("RGB").save(jpeg, "JPEG")
        canvas.drawImage(ImageReader(jpeg), 0, 0, WIDTH, HEIGHT)
        canvas.showPage()
    return canvas.getpdfdata()


def solution_booklet(seed, **style):
    maker = _Maker(seed, Style(**style))
    if maker.style.cover:
        maker.cover()
    maker.new_page()
    puzzles = list(maker.made.round.puzzles)
    for each in maker.chance.sample(puzzles, len(puzzles)) if maker.style.shuffled else puzzles:
        maker.puzzle(each)
    content = maker.canvas.getpdfdata()
    maker.made.content = _scanned(content) if maker.style.scanned else content
    return maker.made


def missed(booklet, matched):
    """The marks whose crop lacks some of its grid, or has much more."""

    def fits(key):
        (page, grid), found = booklet.grids[key], matched.get(key)
        holds = found and found.page == page and grid.grown(-0.06 * grid.width).share_inside(found.box) > 0.99
        return holds and found.box.area <= 1.5 * grid.area

    return [str(part) for part in booklet.round.parts if not fits(part.key)]


LAYOUTS = {
    "plain": {},
    "names alone": {"headings": "{upper}"},
    "labels alone, in another order": {"headings": "Puzzle {label}", "shuffled": True},
    "points in the heading": {
        "headings": "Solution: {name} (20 + 35 points) - by the Setters",
        "shuffled": True,
    },
    "no headings": {"headings": ""},
    "no headings, and a cover": {"headings": "", "cover": True, "logo": True, "embedded": True},
    "close together": {"gap": 6},
    "images that touch": {"embedded": True, "gap": 3},
    "two columns": {"columns": 2, "rules": True},
    "centred": {"centred": True, "embedded": True, "logo": True},
    "captions below": {"below": True, "shuffled": True},
    "captioned examples": {"examples": "captioned", "rules": True, "cover": True},
    "bare examples": {"examples": "bare", "embedded": True},
    "panels and a border": {"panels": True, "border": True},
    "images in a table's cells": {"cells": True, "embedded": True, "headings": "{name}"},
    "a scan": {"scanned": True},
    "turned pages": {"turned": True, "shuffled": True},
}


def embed_grid(
    canvas: Canvas, drawing: Drawing, seed: float, left: float, top: float, side: float, cells: int
) -> None:
    """As `draw_grid`, but as an image."""
    alone = Canvas(file := io.BytesIO(), (side + 4, side + 4))
    draw_grid(alone, drawing, seed, 2, HEIGHT - side - 2, side, cells)
    alone.save()
    picture = pypdfium2.PdfDocument(file.getvalue())[0].render(scale=2.5).to_pil()
    canvas.drawImage(ImageReader(picture), left - 2, HEIGHT - top - side - 2, side + 4, side + 4)
