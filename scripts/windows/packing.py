"""Packing the bundle into an installer and a zip."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from app import VERSION
from app.bundled import ROOT

from ..bundle.branding import icon_in

BUNDLE = ROOT / "dist" / "tallyroom"
_MOST_MEGABYTES = 80


class Release(NamedTuple):
    installer: Path
    zip: Path


def _find_makensis() -> str | None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def _makensis() -> str:
    if not _find_makensis() and shutil.which("winget"):
        subprocess.run(["winget", "install", "--exact", "--id", "NSIS.NSIS"], check=False)
    return _find_makensis() or sys.exit("The installer is made with NSIS. Install that, and run this again.")


def _make_installer(file: Path, scratch: Path) -> None:
    settings = {
        "VERSION": VERSION,
        "EVERY_FILE": BUNDLE / "*",
        "LICENCE": BUNDLE / "LICENSE.txt",
        "INSTALLER": file,
        "ICON": icon_in(scratch, "win32"),
        # NSIS for Windows can only make 32-bit installers, which Debian's 64-bit Wine cannot run.
        "PROCESSOR": "x86" if sys.platform == "win32" else "amd64",
    }
    definitions = [f"-D{name}={value}" for name, value in settings.items()]
    subprocess.run([_makensis(), "-V2", *definitions, Path(__file__).with_name("tallyroom.nsi")], check=True)
    if (megabytes := file.stat().st_size / 1e6) > _MOST_MEGABYTES:
        sys.exit(f"{file} has {megabytes:.0f} MB, and may have {_MOST_MEGABYTES}.")


def pack() -> Release:
    print("Packing the installer and the zip", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        _make_installer(installer := BUNDLE.with_name("tallyroom-setup.exe"), Path(scratch))
    zipped = shutil.make_archive(
        str(BUNDLE.with_name("tallyroom-windows")), "zip", BUNDLE.parent, BUNDLE.name
    )
    release = Release(installer, Path(zipped))
    for file in release:
        print(f"{file}: {file.stat().st_size / 1e6:.1f} MB", flush=True)
    return release
