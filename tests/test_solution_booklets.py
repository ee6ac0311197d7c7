"""Finding each mark's grid in a solution booklet."""

import io

import pytest
from pypdfium2 import PdfDocument
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from app.domain.refusal import Refusal
from app.domain.rounds import Round
from app.domain.solutions import Box
from app.importers.solutions.figures import TextLine
from app.importers.solutions.headings import HeadingReader
from app.importers.solutions.reading import read_solutions
from app.importers.solutions.selection import Selection
from app.importers.source import Source
from app.services.demo.grids import HEIGHT, WIDTH, booklet_for, digits, draw_grid

from .builders import puzzle, ticks
from .solution_maker import LAYOUTS, missed, solution_booklet


def read(content, round_, **options):
    return read_solutions(Source("solutions.pdf", content), round_, **options)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_mark_gets_its_own_grid(layout):
    booklet = solution_booklet(f"{layout}0", **LAYOUTS[layout])
    assert missed(booklet, read(booklet.content, booklet.round).matched) == []


NAMES = Round(
    "R", (puzzle("Sudoku", 1), puzzle("Killer Sudoku", 2, 3), puzzle("Tapa (Hex)", 4), puzzle("Sudoku", 5))
)


@pytest.mark.parametrize(
    ("line", "topic", "labels"),
    [
        ("KILLER SUDOKU – 55 points", "killersudoku", []),
        ("Solution to 2b. Killer Sudoku", "killersudoku", ["2b"]),
        ("4. Sudoku (by the Setters)", "sudoku", ["4"]),
        ("Kiler Sudoku megoldása", "killersudoku", []),
        ("Sudoku II", "sudoku", []),
        ("Puzzle 3", "tapahex", ["3"]),
        ("Tapa (Hex)", "tapahex", []),
        ("Sudoku rules apply.", None, []),
        ("3", None, []),
        ("1. Fill every cell of the grid with a digit.", None, []),
    ],
)
def test_what_a_line_names(line, topic, labels):
    heading = HeadingReader(NAMES).heading(TextLine(line, Box(0, 0, 1, 1)))
    assert (heading and heading.topic) == topic
    assert [NAMES.part(key).label for key in (heading.marks if heading else ())] == labels


def test_a_puzzle_that_the_booklet_lacks_is_named_and_shifts_nothing():
    round_ = Round("R", (puzzle("Ferry", 1, 2), puzzle("Riddle", 3), puzzle("Dial", 4)))
    canvas = Canvas(io.BytesIO(), (WIDTH, HEIGHT))
    for name, top, grids in ("Ferry", 80, 2), ("Dial", 400, 1):
        canvas.drawString(50, HEIGHT - top + 12, name)
        for at in range(grids):
            draw_grid(canvas, digits, top + at, 50 + 200 * at, top, 150, 6)
    selection = Selection(round_, read(canvas.getpdfdata(), round_))
    assert [pick and round(pick.box.top, -2) for pick in selection.picks] == [100, 100, None, 400]
    assert selection.warnings == ["These marks have no picture: 2 Riddle."]


@pytest.mark.parametrize(("marks", "widths"), [(1, [320]), (2, [150, 150])])
def test_two_grids_in_one_image_are_one_solution_or_two_as_the_puzzle_has_marks(marks, widths):
    both = Canvas(io.BytesIO(), (320, 156))
    for at in 0, 1:
        draw_grid(both, digits, at, 3 + 164 * at, HEIGHT - 153, 150, 6)
    canvas = Canvas(io.BytesIO(), (WIDTH, HEIGHT))
    canvas.drawImage(
        ImageReader(PdfDocument(both.getpdfdata())[0].render(scale=2).to_pil()), 50, 500, 320, 156
    )
    booklet = read(canvas.getpdfdata(), Round("R", (puzzle("Twins", *[10] * marks),)))
    assert [figure.box.width for figure in booklet.matched.values()] == pytest.approx(widths, abs=12)
    assert booklet.figures == list(booklet.matched.values())


@pytest.mark.parametrize(
    ("content", "round_", "message"),
    [
        (b"Name\nAnn", ticks(1), "is not a PDF"),
        (b"%PDF-1.4 and no more", ticks(1), "may be damaged"),
        (b"%PDF-", Round("R"), "has no puzzle list"),
    ],
)
def test_what_cannot_be_read_is_refused(content, round_, message):
    with pytest.raises(Refusal, match=message):
        read(content, round_)


def test_skipping_an_example_moves_the_rest_up_and_passing_on_moves_them_down():
    four, three = ticks(1, 2, 3, 4), ticks(1, 2, 3)
    booklet = read(booklet_for(four), three)
    selection, (first, second, third, fourth) = Selection(three, booklet), booklet.figures
    selection.picks = [first, second, third]
    assert "1 grid was left over, on page 2" in selection.warnings[0]
    selection.skip(1)
    assert selection.picks == [first, third, fourth]
    selection.pass_on(0)
    assert selection.picks == [None, first, third]
    selection.give(third, 1)
    assert selection.picks == [None, third, first]
