"""Build a folder that runs with no Python and no network, on the kind of system that built it.

python scripts/run.py bundle      makes dist/tallyroom
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from app.countries import UNDERSTOOD_LANGUAGES
from app.language import LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
# Loaded by name, where PyInstaller does not see them.
_HIDDEN = ("alembic.op", "alembic.context", "psycopg", "psycopg_binary", "_rl_accel")
_UNWANTED = ("tkinter", "mypy", "pytest", "hypothesis", "numpy", "setuptools", "IPython")


def _icon_options(folder: Path) -> list[str]:
    """Windows and macOS want the icon in a format of their own."""
    ending = {"win32": "ico", "darwin": "icns"}.get(sys.platform)
    if ending is None:
        return []
    reader = QImageReader(str(ROOT / "resources/icons/tallyroom.svg"))
    reader.setScaledSize(QSize(256, 256))
    if not reader.read().save(str(icon := folder / f"tallyroom.{ending}")):
        sys.exit(f"{icon} could not be written.")
    return ["--icon", str(icon), *["--hide-console", "hide-early"] * (ending == "ico")]


def _drop_unused_locales(bundle: Path) -> None:
    """Babel has data for a thousand locales, which would be a sixth of the bundle."""
    used = {"root", *LANGUAGES, *UNDERSTOOD_LANGUAGES}
    for file in bundle.glob("**/babel/locale-data/*.dat"):
        if file.stem not in used:
            file.unlink()


def build(within: Path) -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        options = [
            "--name",
            "tallyroom",
            "--log-level",
            "WARN",
            "--collect-data",
            "anyascii",
            "--collect-all",
            "chardet",
        ]
        options += [f"--{place}path={scratch}/{place}" for place in ("dist", "work", "spec")]
        options += [f"--add-data={ROOT / folder}{os.pathsep}{folder}" for folder in ("db", "resources")]
        options += [f"--hidden-import={name}" for name in _HIDDEN]
        options += [f"--exclude-module={name}" for name in _UNWANTED]
        subprocess.run(
            [sys.executable, "-m", "PyInstaller", *options, *_icon_options(Path(scratch)), ROOT / "main.py"],
            check=True,
        )
        _drop_unused_locales(Path(scratch, "dist"))
        shutil.copy(ROOT / "LICENSE", Path(scratch, "dist/tallyroom"))
        shutil.rmtree(within / "tallyroom", ignore_errors=True)
        # Links become files, since a stick's file system has none.
        return Path(shutil.copytree(Path(scratch, "dist/tallyroom"), within / "tallyroom", symlinks=False))


if __name__ == "__main__":
    print(f"Copy {build(ROOT / 'dist')} to the stick, and start tallyroom in it.")
