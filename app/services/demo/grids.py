"""Invented solution grids, and a plain booklet of them. They only look like solutions: no puzzle lies behind them."""

import io
import random
from collections.abc import Callable
from itertools import accumulate, groupby, pairwise, product

from reportlab.pdfgen.canvas import Canvas

from ...domain.rounds import Round
from ...domain.solutions import Solution
from ...importers.solutions.reading import read_solutions
from ...importers.solutions.selection import Selection
from ...importers.source import Source
from ..desk import Desk
from ..solutions import set_solutions

WIDTH, HEIGHT = 595, 842
# Each draws on a square of this many cells, whose side is 1 and whose corner is the origin.
Drawing = Callable[[Canvas, random.Random, int], None]


def _lines(canvas: Canvas, first: int, end: int, last_row: int | None = None) -> None:
    top = end if last_row is None else last_row
    canvas.setLineWidth(0.025)
    canvas.grid(list(range(first, end + 1)), list(range(top + 1)))
    canvas.setLineWidth(0.09)
    canvas.rect(first, 0, end - first, top)


def _digit(canvas: Canvas, x: int, y: int, digit: int) -> None:
    canvas.setFont("Helvetica", 0.62)
    canvas.drawCentredString(x + 0.5, y + 0.28, str(digit))


def _latin_square(canvas: Canvas, chance: random.Random, size: int, indent: int) -> list[list[int]]:
    """Gives its columns, each from the bottom up."""
    across, down = (chance.sample(range(size), size) for _ in range(2))
    columns = [[(x + y) % size + 1 for y in down] for x in across]
    for x, y in product(range(size), repeat=2):
        canvas.setFillColor("#000000" if chance.random() < 0.3 else "#1f4fa8")
        _digit(canvas, x + indent, y, columns[x][y])
    canvas.setFillColor("#000000")
    return columns


def digits(canvas: Canvas, chance: random.Random, cells: int) -> None:
    _latin_square(canvas, chance, cells, 0)
    _lines(canvas, 0, cells)


def outside_clues(canvas: Canvas, chance: random.Random, cells: int) -> None:
    """Skyscrapers: a clue counts the digits that are higher than all before them."""
    columns = _latin_square(canvas, chance, cells - 1, 1)
    _lines(canvas, 1, cells, cells - 1)
    for at in range(cells - 1):
        _digit(canvas, 0, at, len(set(accumulate((column[at] for column in columns), max))))
        _digit(canvas, at + 1, cells - 1, len(set(accumulate(reversed(columns[at]), max))))


def shading(canvas: Canvas, chance: random.Random, cells: int) -> None:
    for x, y in product(range(cells), repeat=2):
        if chance.random() < 0.4:
            canvas.setFillColor("#4a5260")
            canvas.rect(x, y, 1, 1, stroke=0, fill=1)
        elif chance.random() < 0.3:
            canvas.setFillColor("#000000")
            _digit(canvas, x, y, chance.randint(1, 6))
    _lines(canvas, 0, cells)


def loop_on_dots(canvas: Canvas, chance: random.Random, cells: int) -> None:
    for x, y in product(range(cells + 1), repeat=2):
        canvas.circle(x, y, 0.06, stroke=0, fill=1)
    tops = [
        (x + step, top)
        for x in range(cells)
        for top in [chance.randint(cells // 2 + 1, cells)]
        for step in (0, 1)
    ]
    bottoms = [
        (x + step, low)
        for x in range(cells)
        for low in [chance.randint(0, cells // 2 - 1)]
        for step in (0, 1)
    ]
    canvas.setLineWidth(0.1)
    canvas.setLineCap(1)
    canvas.setStrokeColor("#1d7a3c")
    canvas.lines([(*one, *other) for one, other in pairwise([*tops, *reversed(bottoms), tops[0]])])
    for x, y in chance.sample(list(product(range(cells), repeat=2)), cells * 2):
        _digit(canvas, x, y, chance.randint(0, 3))


def circles_alone(canvas: Canvas, chance: random.Random, cells: int) -> None:
    canvas.setLineWidth(0.04)
    for x, y in product(range(cells), repeat=2):
        canvas.circle(x + 0.5, y + 0.5, 0.36, fill=int(chance.random() < 0.5))


DRAWINGS: list[Drawing] = [digits, shading, loop_on_dots, outside_clues, circles_alone]
_BY_GENRE = {
    genre: drawing
    for drawing, genres in (
        (digits, "Sudoku,Kropki,Kakuro,Fillomino,Double Block,Compass,Magnets,Shikaku"),
        (outside_clues, "Skyscrapers,Easy as ABC"),
        (loop_on_dots, "Slitherlink,Masyu,Yajilin,Country Road,Twin Loops,Shaded Loop,Anglers"),
        (
            shading,
            "Akari,Aquarium,Battleships,Cave,Coral,Heyawake,Hitori,LITS,Minesweeper,Nurikabe,Pentominous",
        ),
        (shading, "Shakashaka,Snake,Star Battle,Statue Park,Tapa,Tents,Yin-Yang"),
    )
    for genre in genres.split(",")
}


def draw_grid(
    canvas: Canvas, drawing: Drawing, seed: float, left: float, top: float, side: float, cells: int
) -> None:
    """`top` is from the top of the page."""
    canvas.saveState()
    canvas.translate(left, HEIGHT - top - side)
    canvas.scale(side / cells, side / cells)
    drawing(canvas, random.Random(seed), cells)
    canvas.restoreState()


def booklet_for(round_: Round, seed: int = 0) -> bytes:
    """A heading for each puzzle, and its grids two in a row."""
    canvas, chance, top = (
        Canvas(file := io.BytesIO(), (WIDTH, HEIGHT), invariant=True),
        random.Random(seed),
        50.0,
    )
    for at, (puzzle, parts) in enumerate(groupby(round_.parts, lambda part: part.puzzle)):
        for index, _ in enumerate(parts):
            if index % 2 == 0 and top > HEIGHT - 250:
                canvas.showPage()
                top = 50
            if index == 0:
                canvas.setFont("Helvetica-Bold", 14)
                canvas.drawString(50, HEIGHT - top, f"{round_.puzzle_labels[puzzle.id]}. {puzzle.name}")
            place = 60 + index % 2 * 250, top + 16, 190
            drawing = _BY_GENRE.get(puzzle.name, DRAWINGS[at % 4])
            draw_grid(canvas, drawing, chance.random(), *place, chance.randint(7, 9))
            top += 240 if index % 2 or index == len(puzzle.parts) - 1 else 0
    canvas.save()
    return file.getvalue()


def invented_solutions(round_: Round, seed: int = 0) -> tuple[dict[str, Solution | None], dict[str, bytes]]:
    """Each mark's, and the pictures, as importing that booklet gives them."""
    booklet = read_solutions(Source("solutions.pdf", booklet_for(round_, seed)), round_)
    return Selection(round_, booklet).cut_out()


def give_solutions(desk: Desk, round_id: str, seed: int = 0) -> None:
    round_ = desk.event.round(round_id)
    set_solutions(desk, round_, *invented_solutions(round_, seed))
