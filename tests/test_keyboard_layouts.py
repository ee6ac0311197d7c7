"""Real keys on a real X server, under the layouts that volunteers' laptops have. Keys are sent by their place."""

import json
import shutil
import subprocess
import sys

import pytest

from app.domain.competitors import Competitor
from app.domain.kinds import AnswerKey
from app.domain.rounds import Round
from scripts.display import focus, running, x_server, xdotool
from tests.builders import ROOT, event_of, marks_of, pts, puzzle

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ["Xvfb", "xdotool", "setxkbmap"])), reason="needs Xvfb, xdotool and setxkbmap"
)

# The real window, which prints its prompt whenever Pause is pressed.
_WINDOW = f"""
import json, sys
from pathlib import Path
sys.path.insert(0, {str(ROOT)!r})
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QApplication
from app.marking.keys import key_name
from app.services.station import Station
from app.views.shell.window import MainWindow
application, window = QApplication([]), MainWindow(Station())
window.show()
window.open_event(Path("event.tally"))
def say():
    message = window.workspace.mark.prompt.message
    print(json.dumps([message.headline, {{text: key_name(key) for key, text in message.keys}}]), flush=True)
QShortcut("Pause", window, say)
application.exec()
"""

# X key codes. A pair is pressed with Shift.
ROW = dict(zip("1234567890", map(str, range(10, 20)), strict=True))
ENTER, ESCAPE, DOWN, UP, F6, PAUSE = "36", "9", "116", "111", "72", "127"
LAYOUTS = {
    # The key that types +, the keys of the name's first letters, that name, and the keys shown for moving.
    "us": (("50", "21"), ["39", "31", "41"], "Sifra", "+–"),
    "de": ("35", ["47", "40"], "Ödön", "+–"),
    "hu": (("50", "12"), ["19", "40"], "Ödön", "+–"),
    "cz": ("10", ["12", "31", "41"], "Šifra", "↓↑"),
    "fr": (("50", "21"), ["11", "46", "32"], "Élodie", "↓↑"),
}


class Keys:
    def __init__(self, screen, window):
        self._screen, self._window = screen, window

    def press(self, *keys):
        """Gives the prompt's headline and its keys afterwards."""
        words = []
        for key in (*keys, PAUSE):
            *held, code = (key,) if isinstance(key, str) else key
            down, up = ([word for each in held for word in (way, each)] for way in ("keydown", "keyup"))
            words += [*down, "key", code.zfill(3), *up]  # xdotool takes a single digit as that digit's key
        xdotool(self._screen, *words)
        return json.loads(self._window.stdout.readline())


def row(digits):
    return [ROW[digit] for digit in digits]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_loop_works_and_shows_the_keys_that_do(layout, desks):
    plus, letters, name, moving = LAYOUTS[layout]
    puzzles = puzzle("A", 1), puzzle("B", 2), puzzle("C", 4), puzzle("Code", AnswerKey(pts(8), ("030012",)))
    people = [Competitor(3, "Ann"), Competitor(16, "Bo"), Competitor(2, "Cy"), Competitor(7, name)]
    desk = desks(event_of(Round("R", puzzles), people=people))
    with x_server() as screen:
        subprocess.run(["setxkbmap", layout], env=screen, check=True)
        with running([sys.executable, "-c", _WINDOW], screen) as window:
            focus(screen, "Test Open")
            xdotool(screen, "sleep", "1")
            keys = Keys(screen, window)
            _, shown = keys.press(*row("16"), ENTER)
            assert shown["Next"] + shown["Previous"] == moving
            assert keys.press(DOWN if moving[0] == "↓" else plus)[0] == "2   B"
            saved, _ = keys.press(UP, F6, *row("101" + "030012"), ENTER, ENTER, *row("13"), ENTER)
            assert saved.startswith("Saved: No. 16 Bo")
            assert keys.press(*row("16"), ENTER, plus)[0] == "1   A"
            saved, _ = keys.press(ESCAPE, *letters, ENTER, *row("111"), ENTER, ENTER, ENTER)
            assert saved.startswith(f"Saved: No. 7 {name}")
    desk.refresh()
    assert marks_of(desk, 16) == ["r", "w", "r", "a030012"]
