"""Proving a Windows build, by doing with it what an organiser would."""

import codecs
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import chdir
from pathlib import Path

from app import VERSION

from ..display import focus, running, xdotool
from ..main_job import Program, main_job, start_an_event, use_the_command_line
from .packing import Release
from .wine import WORK, Wine, windows_10

_LISTED_AS_INSTALLED = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Tallyroom"
_FILE_TYPE_KEYS = r"Software\Classes\.tally", r"Software\Classes\Tallyroom.Event"
_SECONDS_TO_UNINSTALL = 120


def _opens_a_console(program: Path) -> bool:
    return "(Windows CUI)" in subprocess.check_output(["objdump", "--private-headers", program], text=True)


def _contents(folder: Path) -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


class Trial:
    """On a Windows that has no Python, and has never seen Tallyroom."""

    def __init__(self, wine: Wine, release: Release) -> None:
        self._wine, self._release = wine, release
        (user,) = (folder for folder in wine.prefix.glob("drive_c/users/*") if folder.name != "Public")
        self._installed = user / "AppData/Local/Programs/Tallyroom"
        self._shortcut = user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Tallyroom.lnk"
        self._home = user / "AppData/Local/Tallyroom"
        self.events = wine.prefix / "drive_c/Rejtvény 大会"
        self.events.mkdir()
        # A double click on the event is `start`.
        console = ["wine", str(self._installed / "tallyroom.com")]
        self._program = Program(console, ["wine", "start", "/wait"], wine.environment, self._home)

    def install(self) -> None:
        self._wine.run(self._release.installer, "/S")
        assert self._shortcut.exists()
        assert self._wine.quietly("reg", "query", _LISTED_AS_INSTALLED, "/v", "DisplayVersion")
        for name in "LICENSE.txt", "licences/LGPL-3.0.txt", "manual/README.html":
            assert (self._installed / name).exists(), name
        assert not _opens_a_console(self._installed / "tallyroom.exe")
        assert _opens_a_console(self._installed / "tallyroom.com")
        assert VERSION.encode("utf-16-le") in (self._installed / "tallyroom.exe").read_bytes()
        assert VERSION in self._program.run("--version")
        for key in _FILE_TYPE_KEYS:  # Windows reads a user's own file types, and Wine 8 only the machine's
            assert self._wine.quietly("reg", "copy", rf"HKCU\{key}", rf"HKLM\{key}", "/s", "/f")

    def work(self) -> None:
        main_job(self._program)

    def use_a_command_prompt(self) -> None:
        """There `tallyroom` alone finds the program that can print."""
        typed = "tallyroom report e.tally standings --format csv > redirected.csv"
        environment = self._wine.environment | {"WINEPATH": f"Z:{self._installed}"}
        subprocess.run(
            ["wine", "cmd", "/c", typed], env=environment, input=b"", capture_output=True, check=True
        )
        assert Path("redirected.csv").read_bytes().startswith(codecs.BOM_UTF8 + b"Rank,")

    def upgrade(self) -> None:
        (left_over := self._installed / "_internal/of an older version.dll").touch()
        with running(["wine", self._installed / "tallyroom.exe"], self._wine.environment) as window:
            focus(self._wine.environment, "Tallyroom")
            assert not self._wine.quietly(self._release.installer, "/S"), (
                "it was installed over a running program"
            )
            assert left_over.exists()
            focus(self._wine.environment, "Tallyroom")
            xdotool(self._wine.environment, "key", "ctrl+q")
            window.wait(timeout=60)
        self._wine.run(self._release.installer, "/S")
        assert not left_over.exists()
        assert "Győző Rácsos" in self._program.run("report", "e.tally", "standings")

    def uninstall(self) -> None:
        shutil.copy("e.tally", beside_the_program := self._installed / "kept.tally")
        before = _contents(self.events) | _contents(self._home)
        assert any(file.suffix == ".tally" for file in _contents(self._home)), "no backup was taken"
        self._wine.run(self._installed / "uninstall.exe", "/S")
        give_up = time.monotonic() + _SECONDS_TO_UNINSTALL  # it goes on in a copy of itself
        while list(self._installed.iterdir()) != [beside_the_program]:
            assert time.monotonic() < give_up, list(self._installed.iterdir())
            time.sleep(0.5)
        assert not list(self._shortcut.parent.glob("Tallyroom*"))
        for key in _LISTED_AS_INSTALLED, *(rf"HKCU\{key}" for key in _FILE_TYPE_KEYS):
            assert not self._wine.quietly("reg", "query", key)
        assert _contents(self.events) | _contents(self._home) == before

    def run_from_a_stick(self) -> None:
        shutil.unpack_archive(self._release.zip, stick := self._wine.prefix / "drive_c/a stick")
        shutil.rmtree(self._home)
        with chdir(stick):
            console, window = (
                ["wine", f"{stick}/tallyroom/{name}"] for name in ("tallyroom.com", "tallyroom.exe")
            )
            main_job(Program(console, window, self._wine.environment, self._home))


def prove_under_wine(release: Release) -> None:
    shutil.rmtree(prefix := WORK / "fresh", ignore_errors=True)
    with windows_10(prefix) as wine, chdir((trial := Trial(wine, release)).events):
        for step in (
            trial.install,
            trial.work,
            trial.use_a_command_prompt,
            trial.upgrade,
            trial.uninstall,
            trial.run_from_a_stick,
        ):
            step()
            print(f"Proved under Wine: {step.__name__.replace('_', ' ')}", flush=True)


def prove_the_zip(zipped: Path) -> None:
    """On Windows itself nothing is installed or typed, since the laptop and its keyboard are someone's own."""
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        shutil.unpack_archive(zipped)
        home = Path(scratch, "home")
        program = Program(
            [Path(scratch, "tallyroom/tallyroom.com")], [], os.environ | {"TALLYROOM_HOME": str(home)}, home
        )
        start_an_event(program)
        Path("totals.csv").write_text("No.,Total\n1,80\n2,30\n", encoding="utf-8")
        program.run("import", "e.tally", "marks", "totals.csv", "--round", "1")
        use_the_command_line(program)
    print("Proved: the zip's command line")
