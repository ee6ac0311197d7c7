"""An X server of our own, and keys sent to it from outside the program."""

import os
import shutil
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path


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


def xdotool(screen: Mapping[str, str], *words: str) -> None:
    subprocess.run([shutil.which("xdotool") or "xdotool", *words], env=screen, check=True, timeout=90)


def type_into(screen: Mapping[str, str], title: str, keys: str) -> None:
    """With no delay between the keys, once a window of this title is there."""
    xdotool(
        screen, "search", "--sync", "--onlyvisible", "--name", title, "windowfocus", "--sync", "sleep", "1"
    )
    xdotool(screen, "type", "--delay", "0", keys)
