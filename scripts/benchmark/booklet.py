"""How long the window takes to preview a long booklet: python -m scripts.benchmark.booklet"""

import io
import os
import random
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
from reportlab.pdfgen.canvas import Canvas

from app.domain.event import Event
from app.importers.source import Source
from app.services.demo.grids import booklet_for
from app.services.desk import Desk
from app.services.station import Station
from app.views.importing.dialog import ImportDialog
from app.views.shell.window import MainWindow
from app.views.shell.workspace import Workspace
from app.views.solutions.dialog import SolutionsDialog

from ..keyboard import plain_round

_ROUNDS, _PUZZLES, _RUNS = 10, 19, 5
_WITH_SOLUTIONS = plain_round("Solutions", [10] * 60)
_RULES = (
    "Place a digit from 1 to 9 in each empty cell, so that none repeats in a row, a column or a 3x3 box.",
    "A clue outside the grid gives the total of the digits between the two shaded cells of its line.",
    "The loop goes straight through every white circle, and turns in the cell before or after it.",
    "Answer: enter the digits of the marked row from left to right, and then those of the marked column.",
)


def long_booklet() -> bytes:
    """Each round has a cover, and a page for each puzzle with 16 lines of rules, an example and its solution."""
    content, chance = io.BytesIO(), random.Random(1)
    canvas = Canvas(content)
    for round_ in range(1, _ROUNDS + 1):
        lines = [
            f"{round_}.{n} Grid {chr(64 + n)}{round_}x {5 * chance.randint(1, 20)} points"
            for n in range(1, _PUZZLES + 1)
        ]
        _draw_page(canvas, [f"Round {round_}", "60 minutes", *lines], [])
        for number, heading in enumerate(lines):
            rules = [f"{chance.choice(_RULES)[:-1]} ({round_}/{number}/{n})." for n in range(16)]
            _draw_page(canvas, [heading, *rules], [str(chance.randint(1, 9)) for _ in range(2 * 81)])
    canvas.save()
    return content.getvalue()


def _draw_page(canvas: Canvas, lines: list[str], digits: list[str]) -> None:
    canvas.setFont("Helvetica", 10)
    for at, line in enumerate(lines):
        canvas.drawString(40, 790 - 14 * at, line)
    for at, digit in enumerate(digits):
        canvas.drawString(40 + 28 * (at % 18), 450 - 28 * (at // 18), digit)
    canvas.showPage()


def _preview(dialog: ImportDialog | SolutionsDialog, hand_over: Callable[[], None]) -> tuple[float, float]:
    """Seconds until it can be imported, and the longest that the window stood still meanwhile."""
    loop, ticks = QEventLoop(), [time.perf_counter()]

    def tick() -> None:
        ticks.append(time.perf_counter())
        if dialog.go.isEnabled():
            loop.quit()

    timer = QTimer(interval=5)
    timer.timeout.connect(tick)
    timer.start()
    hand_over()
    loop.exec()
    return ticks[-1] - ticks[0], max(later - earlier for earlier, later in pairwise(ticks))


def _puzzles(workspace: Workspace, source: Source) -> tuple[float, float]:
    dialog = workspace.start_import("puzzles")
    times = _preview(dialog, partial(dialog.take, [source]))
    assert dialog.preview
    assert len(dialog.preview.plan.items) == _PUZZLES
    dialog.reject()
    return times


def _solutions(workspace: Workspace, source: Source) -> tuple[float, float]:
    dialog = SolutionsDialog(workspace, workspace.live, _WITH_SOLUTIONS.id)
    dialog.open()
    times = _preview(dialog, partial(dialog.take, source))
    selection = dialog.editor.selection
    assert selection.booklet
    assert (len(selection.booklet.pages), selection.without_a_picture) == (20, [])
    dialog.reject()
    return times


def main(folder: Path) -> None:
    station = Station(folder)
    station.set_marker("Script")
    window = MainWindow(station)
    window.show_event(
        Desk.create(folder / "event.tally", Event("Benchmark", rounds=(_WITH_SOLUTIONS,)), station)
    )
    window.show()
    assert window.workspace
    for name, preview, content in (
        ("200 pages of puzzles", _puzzles, long_booklet()),
        ("20 pages of solutions", _solutions, booklet_for(_WITH_SOLUTIONS)),
    ):
        runs = [preview(window.workspace, Source("booklet.pdf", content)) for _ in range(_RUNS)]
        print(f"{name}: {median(run[0] for run in runs):.2f} s (the first, {runs[0][0]:.2f} s)")
        print(f"Longest pause of the window: {max(run[1] for run in runs):.2f} s")
    window.close()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
