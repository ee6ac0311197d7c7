"""The real window with a scripted marker at its keyboard, for the trials and the benchmark."""

import random
from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.domain.competitors import Competitor
from app.domain.event import Event
from app.domain.kinds import Whole
from app.domain.marks import BLANK, RIGHT, WRONG, Mark
from app.domain.papers import cover_sum
from app.domain.points import ONE, show_points
from app.domain.rounds import Part, Puzzle, Round
from app.services.station import Station
from app.views.shell.window import MainWindow
from app.views.shell.workspace import Workspace

ENTER = "\r"


def plain_round(name: str, points: Sequence[int]) -> Round:
    return Round(
        name, tuple(Puzzle(f"Puzzle {n}", (Part(Whole(each * ONE)),)) for n, each in enumerate(points, 1))
    )


def random_marks(chance: random.Random, round_: Round) -> dict[str, Mark]:
    return {part.key: chance.choice([RIGHT, WRONG, BLANK]) for part in round_.parts}


def keys_for(event: Event, round_: Round, who: Competitor, marks: Mapping[str, Mark]) -> str:
    """From the competitor's number to the Enter that saves."""
    change = "+" * bool(event.paper(round_.id, who.id))
    ticks = "".join({RIGHT: "1", WRONG: "0", BLANK: "."}[marks[part.key]] for part in round_.parts)
    return f"{who.number}{ENTER}{change}{ticks}{ENTER}{show_points(cover_sum(round_, marks))}{ENTER}"


def open_window(file: Path) -> tuple[MainWindow, Workspace]:
    station = Station()
    station.set_marker("Script")
    window = MainWindow(station)
    window.resize(1366, 740)
    window.show()
    window.open_event(file)
    take_keyboard(window)
    assert window.workspace, f"{file} did not open"
    return window, window.workspace


def take_keyboard(window: MainWindow) -> None:
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)


def press(key: str) -> None:
    """And let the window draw what came of it."""
    focus = QApplication.focusWidget()
    assert focus
    QTest.keyClicks(focus, key)
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # as the real event loop would
