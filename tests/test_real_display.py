"""The real program on a real X server, with keys from outside the process."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from .builders import ROOT, event_of, scores, ticks

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ["Xvfb", "xdotool"])), reason="needs Xvfb and xdotool"
)


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def test_a_pile_typed_with_no_delay_at_all_arrives_whole(desks):
    desk = desks(event_of(ticks(1, 2, 4, 8, 16), people=31))
    with running(
        ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"], stdout=subprocess.PIPE
    ) as server:
        screen = os.environ | {"DISPLAY": f":{int(server.stdout.readline())}", "QT_QPA_PLATFORM": "xcb"}

        def xdotool(*words):
            subprocess.run(["xdotool", *words], env=screen, check=True, timeout=60)

        with running([sys.executable, ROOT / "main.py", "event.tally"], env=screen):
            xdotool(
                "search",
                "--sync",
                "--onlyvisible",
                "--name",
                "Test Open",
                "windowfocus",
                "--sync",
                "sleep",
                "1",
            )
            xdotool("type", "--delay", "0", "".join(f"{n}\r{f'{n:05b}'[::-1]}\r{n}\r" for n in range(1, 32)))
            give_up = time.monotonic() + 60
            while len(scores(desk)) < 31 and time.monotonic() < give_up:
                time.sleep(0.1)
                desk.refresh()
    assert scores(desk) == {n: str(n) for n in range(1, 32)}
