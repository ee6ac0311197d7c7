"""An X server of our own, and keys sent to it from outside the program."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

_SECONDS_FOR_A_WINDOW = 90


@contextmanager
def running(
    command: Sequence[str | Path], environment: Mapping[str, str] | None = None
) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def x_server(size: str = "1366x768") -> Iterator[dict[str, str]]:
    """The environment of a program that is to show on it."""
    with running(["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]) as server:
        assert server.stdout
        yield os.environ | {"DISPLAY": f":{int(server.stdout.readline())}", "QT_QPA_PLATFORM": "xcb"}


def xdotool(screen: Mapping[str, str], *words: str, quiet: bool = False) -> None:
    program = shutil.which("xdotool") or "xdotool"
    errors = subprocess.DEVNULL if quiet else None
    subprocess.run([program, *words], env=screen, stderr=errors, check=True, timeout=_SECONDS_FOR_A_WINDOW)


def focus(screen: Mapping[str, str], title: str) -> None:
    """xdotool's search dies if any window goes away while it looks, as a dialog just answered may."""
    give_up = time.monotonic() + _SECONDS_FOR_A_WINDOW
    search = "search", "--sync", "--onlyvisible", "--name", title
    while True:
        try:
            xdotool(screen, *search, "windowfocus", "--sync", quiet=True)
        except subprocess.CalledProcessError:
            if time.monotonic() > give_up:
                raise
        else:
            return


def type_into(screen: Mapping[str, str], title: str, keys: str) -> None:
    """With no delay between the keys, once a window of this title is there."""
    focus(screen, title)
    xdotool(screen, "sleep", "1", "type", "--delay", "0", keys)
