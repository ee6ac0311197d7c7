"""How the window bears a server that hangs: python -m scripts.benchmark.hung_server"""

import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication

from app.marking.keys import Key
from app.services.demo import demo_event
from app.services.desk import Desk
from app.services.station import Station
from app.views.shell.window import MainWindow
from app.views.shell.workspace import Workspace
from scripts.throwaway_server import ThrowawayServer

_RUNS = 3


def _until(done: Callable[[], object]) -> float:
    """Runs the window, and returns its longest pause."""
    longest = 0.0
    while not done():
        before = time.perf_counter()
        QApplication.processEvents()
        longest = max(longest, time.perf_counter() - before)
        time.sleep(0.005)
    return longest


def _save(window: MainWindow, workspace: Workspace) -> None:
    round_id = workspace.mark.loop.pile_id
    workspace.mark.open_paper(round_id, workspace.live.desk.results.progress(round_id).missing[0].id)
    for key in Key.ENTER, "0", Key.ENTER:
        workspace.mark.press(key)
    assert workspace.mark.loop.entry
    assert workspace.mark.loop.entry.retry_question


_MOMENTS: dict[str, Callable[[MainWindow, Workspace], object]] = {
    "Idle": lambda window, workspace: None,
    "A save": _save,
    "A poll": lambda window, workspace: workspace.live.poll(),
    "Closing": lambda window, workspace: window.close(),
}


def _trial(server: ThrowawayServer, station: Station, moment: str) -> tuple[float, float]:
    """The longest freeze, and the time until the outage shows or the window has closed."""
    window = MainWindow(station)
    window.show_event(Desk.create(server.new_place(), demo_event(), station))
    window.show()
    workspace = window.workspace
    assert workspace
    _until(lambda: workspace.live.backups.last)
    with server.hanging():
        start = time.perf_counter()
        _MOMENTS[moment](window, workspace)
        freeze = time.perf_counter() - start
        freeze = max(freeze, _until(lambda: window.workspace is None or workspace.trouble.isVisible()))
        shown = time.perf_counter() - start
    window.close()
    return freeze, shown


def main(folder: Path) -> None:
    station = Station(folder)
    station.set_marker("Script")
    with ThrowawayServer() as server:
        for moment in _MOMENTS:
            freezes, shown = zip(*(_trial(server, station, moment) for _ in range(_RUNS)), strict=True)
            print(f"{moment}: longest freeze {max(freezes):.1f} s; shown or closed after {max(shown):.1f} s")


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
