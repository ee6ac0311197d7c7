"""The real program on a real X server, with keys from outside the process."""

import shutil
import sys
import time

import pytest

from scripts.display import running, type_into, x_server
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
