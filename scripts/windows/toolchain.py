"""What Debian needs to build for Windows: Wine, Windows' Python with Tallyroom's libraries, and a few stand-ins."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import rattler

from app.bundled import ROOT

from .wine import STAND_INS, WORK, Wine, windows_10

_DEBIAN_PACKAGES = (
    *("wine", "wine64", "fonts-wine", "nsis", "binutils", "binutils-mingw-w64-x86-64"),
    *("xvfb", "xdotool", "libegl1", "libgl1", "libfontconfig1", "libglib2.0-0", "libxkbcommon0"),
)
_PYTHON_VERSION = "3.11"  # later ones call functions that make Wine 8 abort
_ICU_VERSION = 78
# pip decides by this machine which requirements apply, so those that only Windows has are named.
_ONLY_ON_WINDOWS = "cffi", "colorama", "tzdata", "pefile", "pywin32-ctypes"
_PYTHON, _DOWNLOADS = WORK / "python", WORK / "downloads"
_LIBRARIES = _PYTHON / "Lib" / "site-packages"


def _install_debian_packages() -> None:
    if not shutil.which("apt-get"):
        sys.exit("The Windows build is made on Windows, or on Debian or Ubuntu.")
    if subprocess.run(["dpkg", "--status", *_DEBIAN_PACKAGES], capture_output=True).returncode:
        apt = [*["sudo"] * (os.geteuid() != 0), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "--yes", "--no-install-recommends", *_DEBIAN_PACKAGES], check=True)


async def _install_from_conda_forge(package: str, folder: Path) -> None:
    records = await rattler.solve(["conda-forge"], [package], platforms=["win-64", "noarch"])
    # Those for every system hold only data, and would make a folder `lib`, which Wine takes for `Lib`.
    for_windows = [record for record in records if record.subdir == "win-64"]
    await rattler.install(
        for_windows, folder, _DOWNLOADS, platform=rattler.Platform("win-64"), show_progress=False
    )


def _requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    return [*project["dependencies"], *extras["bundle"], *extras["test"], *_ONLY_ON_WINDOWS]


def _install_python() -> None:
    asyncio.run(_install_from_conda_forge(f"python={_PYTHON_VERSION}", _PYTHON))
    pip = sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"
    for_windows = "--platform=win_amd64", f"--python-version={_PYTHON_VERSION}", "--only-binary=:all:"
    subprocess.run([*pip, *for_windows, f"--target={_LIBRARIES}", *_requirements()], check=True)


def _functions_taken(by: Path, library: str) -> list[str]:
    tables = subprocess.check_output(["objdump", "--private-headers", by], text=True).split("\n\n")
    table = next(table for table in tables if f"DLL Name: {library}.dll" in table)
    return re.findall(r"^\s+[0-9a-f]+\s+\d+\s+(\w+)$", table, re.MULTILINE)


def _make_library(name: str, exports: Iterable[str]) -> None:
    """Each export is "function = another", where the other is a library's or `return_zero`."""
    code, definition = STAND_INS / "return_zero.o", STAND_INS / f"{name}.def"
    assembly = ".globl return_zero\nreturn_zero: xor %eax, %eax\nret\n"
    subprocess.run(["x86_64-w64-mingw32-as", "-o", code], input=assembly, text=True, check=True)
    definition.write_text("\n".join(["EXPORTS", *exports, ""]))
    link = "x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", STAND_INS / f"{name}.dll"
    subprocess.run([*link, code, definition], check=True)


def _make_stand_ins() -> None:
    """They go into Wine's system folder, and never into the bundle."""
    STAND_INS.mkdir()
    asyncio.run(_install_from_conda_forge(f"icu={_ICU_VERSION}", WORK / "icu"))
    for part in "icuuc", "icudt":
        shutil.copy(WORK / f"icu/Library/bin/{part}{_ICU_VERSION}.dll", STAND_INS)
    qt = _LIBRARIES / "PySide6"
    unicode_functions = _functions_taken(qt / "Qt6Core.dll", "icuuc")
    colour_functions = _functions_taken(qt / "plugins/platforms/qwindows.dll", "mscms")
    _make_library(
        "icuuc", (f"{name} = icuuc{_ICU_VERSION}.{name}_{_ICU_VERSION}" for name in unicode_functions)
    )
    _make_library("mscms", (f"{name} = return_zero" for name in colour_functions))
    _make_library("bcryptprimitives", ["ProcessPrng = advapi32.SystemFunction036"])


@dataclass(frozen=True)
class WindowsPython:
    wine: Wine

    def run(self, *words: str, **settings: str) -> None:
        self.wine.run(_PYTHON / "python.exe", "-u", *words, WINEPATH=f"Z:{_PYTHON}/Library/bin", **settings)

    def copy_licences(self, folder: Path) -> None:
        """Those of SQLite, OpenSSL and the other libraries that come with this Python."""
        for package in _PYTHON.glob("conda-meta/*.json"):
            if (licences := _DOWNLOADS / package.stem / "info/licenses").is_dir():
                shutil.copytree(licences, folder / "with Python" / package.stem)


@contextmanager
def windows_python() -> Iterator[WindowsPython]:
    """It is kept in build/windows, and made afresh when the requirements have changed."""
    _install_debian_packages()
    stamp, wanted = WORK / "requirements.txt", "\n".join(_requirements())
    if not stamp.exists() or stamp.read_text() != wanted:
        print(f"Installing Python for Windows into {WORK}", flush=True)
        shutil.rmtree(WORK, ignore_errors=True)
        _install_python()
        _make_stand_ins()
        stamp.write_text(wanted)
    with windows_10(WORK / "building") as wine:
        yield WindowsPython(wine)
