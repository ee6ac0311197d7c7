"""A Windows of our own, under Wine, on an X server of its own."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from app.bundled import ROOT

from ..display import x_server

WORK = ROOT / "build" / "windows"
STAND_INS = WORK / "stand-ins"  # for libraries that Windows 10 has and Wine 8 lacks: see toolchain.py
# No offers to download .NET or a browser, nothing added to this machine's menus, and our own mscms.
_LIBRARY_CHOICES = "mscoree,mshtml=;winemenubuilder.exe=d;mscms=n"


@dataclass(frozen=True)
class Wine:
    prefix: Path
    environment: dict[str, str]

    def run(self, *words: str | Path, **settings: str) -> None:
        """Its output passes through a pipe, since Python under Wine cannot write to a Linux file or terminal."""
        with subprocess.Popen(
            ["wine", *words],
            cwd=ROOT,
            env=self.environment | settings,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process:
            for line in process.stdout or ():
                print(line, end="", flush=True)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, process.args)

    def quietly(self, *words: str | Path) -> bool:
        """Whether it succeeds."""
        return not subprocess.run(["wine", *words], env=self.environment, capture_output=True).returncode


@contextmanager
def windows_10(prefix: Path) -> Iterator[Wine]:
    """It is made if it is not there. Whatever still runs in it afterwards is ended."""
    prefix.mkdir(parents=True, exist_ok=True)
    with x_server() as screen:
        environment = {
            name: value for name, value in screen.items() if not name.startswith(("TALLYROOM", "PYTHON"))
        }
        environment |= {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}
        environment["WINEDLLOVERRIDES"] = _LIBRARY_CHOICES
        try:
            # Wine's services start here and stay, or they would keep the first program's pipes open.
            for command in (
                ["wineserver", "--persistent"],
                ["wine", "wineboot"],
                ["wine", "winecfg", "-v", "win10"],
            ):
                subprocess.run(
                    command, env=environment, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
                )
            for library in STAND_INS.glob("*.dll"):
                (target := prefix / "drive_c/windows/system32" / library.name).unlink(missing_ok=True)
                shutil.copy(library, target)
            yield Wine(prefix, environment)
        finally:
            subprocess.run(["wineserver", "--kill"], env=environment, check=False)
