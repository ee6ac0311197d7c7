"""A folder that runs with no Python and no network, on the kind of system that built it."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from app.bundled import ROOT
from app.countries import UNDERSTOOD_LANGUAGES
from app.language import LANGUAGES

from .licences import copy_licences
from .manual import write_manual


def _drop_unused_languages(bundle: Path) -> None:
    """Babel has data for a thousand locales, which would be a sixth of the bundle."""
    for file in bundle.glob("**/babel/locale-data/*.dat"):
        if file.stem not in ("root", *LANGUAGES, *UNDERSTOOD_LANGUAGES):
            file.unlink()
    for file in bundle.glob("**/translations/*.qm"):
        if file.stem.removeprefix("qtbase_") not in LANGUAGES:
            file.unlink()


def build(within: Path) -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        options = "--log-level=WARN", f"--distpath={scratch}/dist", f"--workpath={scratch}/work"
        specification = Path(__file__).with_name("tallyroom.spec")
        subprocess.run([sys.executable, "-m", "PyInstaller", *options, specification], check=True, cwd=ROOT)
        bundle = Path(scratch, "dist/tallyroom")
        _drop_unused_languages(bundle)
        copy_licences(bundle)
        write_manual(bundle / "manual")
        if sys.platform == "win32":
            # A command prompt looks for .com before .exe, so `tallyroom` there is the one that can print.
            (bundle / "console.exe").rename(bundle / "tallyroom.com")
        shutil.rmtree(within / "tallyroom", ignore_errors=True)
        # Links become files, since a stick's file system has none.
        return Path(shutil.copytree(bundle, within / "tallyroom", symlinks=False))
