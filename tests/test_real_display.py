"""The real program on a real X server, with keys from outside the process."""

import shutil
import subprocess
import sys
import time

import pytest

from scripts.display import focus, running, type_into, x_server
from tests.builders import ROOT, event_of, scores, ticks

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ["Xvfb", "xdotool"])), reason="needs Xvfb and xdotool"
)


def test_a_pile_typed_with_no_delay_at_all_arrives_whole(desks):
    desk = desks(event_of(ticks(1, 2, 4, 8, 16), people=31))
    with x_server() as screen, running([sys.executable, ROOT / "main.py", "event.tally"], screen):
        type_into(screen, "Test Open", "".join(f"{n}\r{f'{n:05b}'[::-1]}\r{n}\r" for n in range(1, 32)))
        give_up = time.monotonic() + 60
        while len(scores(desk)) < 31 and time.monotonic() < give_up:
            time.sleep(0.1)
            desk.refresh()
    assert scores(desk) == {n: str(n) for n in range(1, 32)}


_WINDOWS_COME_AND_GO = """
from PySide6.QtWidgets import QApplication, QWidget
application, wanted = QApplication([]), QWidget(windowTitle="Wanted")
wanted.show()
while True:
    other = QWidget()
    other.show()
    application.processEvents()
    other.destroy()
"""


def test_the_trials_find_their_window_while_others_close():
    with x_server() as screen, running([sys.executable, "-c", _WINDOWS_COME_AND_GO], screen):
        for _ in range(20):
            focus(screen, "Wanted")
        focused = subprocess.check_output(["xdotool", "getwindowfocus", "getwindowname"], env=screen)
    assert focused == b"Wanted\n"
