"""Install Tallyroom outside the checkout in each way that it ships, and do its main job there. Linux.

python -m scripts.check_install [wheel] [git] [bundle]
"""

import shutil
import subprocess
import sys
import tempfile
import venv
from contextlib import chdir
from pathlib import Path

from .display import x_server
from .main_job import Program, main_job

ROOT = Path(__file__).resolve().parent.parent


def _pip(python: str | Path, *words: str | Path) -> None:
    subprocess.run([python, "-m", "pip", "--quiet", "--disable-pip-version-check", *words], check=True)


def _installed(folder: Path, what: str | Path) -> Path:
    venv.create(folder / "venv", with_pip=True)
    _pip(folder / "venv/bin/python", "install", what)
    return folder / "venv/bin/tallyroom"


def from_wheel(folder: Path) -> Path:
    # From a copy, so that no earlier build in the checkout can supply a missing file.
    shutil.copytree(
        ROOT, folder / "source", ignore=shutil.ignore_patterns(".*", "build", "dist", "*.egg-info")
    )
    _pip(sys.executable, "wheel", "--no-deps", "--wheel-dir", folder, folder / "source")
    shutil.rmtree(folder / "source")
    return _installed(folder, next(folder.glob("*.whl")))


def from_git(folder: Path) -> Path:
    return _installed(folder, f"git+{ROOT.as_uri()}")


def from_bundle(folder: Path) -> Path:
    from .bundle import build

    return build(folder / "a stick") / "tallyroom"


WAYS = {"wheel": from_wheel, "git": from_git, "bundle": from_bundle}

if __name__ == "__main__":
    for way in sys.argv[1:] or WAYS:
        with tempfile.TemporaryDirectory() as scratch, chdir(scratch), x_server() as display:
            # Nothing of this environment's Python is within the program's reach.
            bare = {key: display[key] for key in ("DISPLAY", "QT_QPA_PLATFORM")}
            bare |= {
                "HOME": scratch,
                "TALLYROOM_HOME": f"{scratch}/home",
                "PATH": f"{scratch}/nothing",
                "LANG": "C.UTF-8",
            }
            command = [WAYS[way](Path(scratch))]
            main_job(Program(command, command, bare, Path(bare["TALLYROOM_HOME"])))
        print(f"{way}: installed, marked two papers in the window, and exported them")
