"""One marker's sitting in the real window, with the hall display open. Prints its times and memory as JSON."""

import json
import random
import sys
import time
from itertools import cycle, islice, product
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ..keyboard import keys_for, open_window, press, random_marks, take_keyboard


def _memory(kind: str) -> float:
    """In MiB."""
    lines = Path("/proc/self/status").read_text(encoding="ascii").splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(kind)) / 1024


def _milliseconds(key: str) -> float:
    started = time.perf_counter()
    press(key)
    return (time.perf_counter() - started) * 1000


def sitting(file: Path, saves: int) -> dict[str, list[float]]:
    window, workspace = open_window(file)
    desk, chance = workspace.live.desk, random.Random(saves)
    workspace.ceremony.projector.open_on(window.screen(), workspace.ceremony.hall)
    # Where a second screen would be, so that both windows are painted.
    workspace.ceremony.projector.setGeometry(window.width(), 0, 1920, 1080)
    QTest.qWait(500)
    take_keyboard(window)
    workspace.show_page("mark")
    QTest.qWait(1000)
    figures: dict[str, list[float]] = {"keys": [], "saves": [], "memory": []}
    for round_, who in islice(cycle(product(desk.event.rounds, desk.event.roster)), saves):
        if round_.id != workspace.mark.loop.pile_id:
            workspace.mark.show_pile(round_.id)
            QTest.qWait(1000)  # the marker picks up the next pile
        *keys, save = map(_milliseconds, keys_for(desk.event, round_, who, random_marks(chance, round_)))
        assert workspace.mark.prompt.message.headline.startswith(f"Saved: {who}")
        figures["keys"] += keys * (len(figures["saves"]) < 500)  # or the list itself would be the growth
        figures["saves"].append(save)
        figures["memory"].append(_memory("VmRSS"))
    figures["peak"] = [_memory("VmHWM")]
    window.close()
    return figures


if __name__ == "__main__":
    application = QApplication([])
    print(json.dumps(sitting(Path(sys.argv[1]), int(sys.argv[2]))))
