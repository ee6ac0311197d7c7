"""Make an environment in .venv, install Tallyroom into it, and run something. Needs only Python 3.11.

python scripts/run.py demo            open the sample event
python scripts/run.py test [ARGS]     run the tests; ARGS go to pytest
python scripts/run.py lint            run ruff, mypy and import-linter, and check the catalogues
python scripts/run.py bundle          build dist/tallyroom, which runs with no Python
python scripts/run.py windows         build and prove dist/tallyroom-setup.exe, on Windows or on Debian
python scripts/run.py floors [ARGS]   run the tests with the lowest versions that pyproject.toml allows
python scripts/run.py [ARGS]          any other tallyroom command; none opens the start screen
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
OLDEST_PYTHON = (3, 11)


def call(*command: str, advice: str = "") -> None:
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(advice or status)


def advice_without_an_environment(system: str) -> str:
    remedy = (
        "On Debian or Ubuntu, run: sudo apt-get install python3-venv"
        if system == "linux"
        else "Check that this folder can be written, and that Python was installed with pip."
    )
    return f"No environment could be made in {VENV}. {remedy}"


def install(extra: str) -> None:
    """Only when pyproject.toml has changed, so that later runs are quick and need no network."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed-{extra or 'program'}.txt"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {VENV}", flush=True)
    if not any(BIN.glob("pip*")):
        call(sys.executable, "-m", "venv", str(VENV), advice=advice_without_an_environment(sys.platform))
    pip = PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"
    call(
        *pip,
        "--editable",
        f".[{extra}]" if extra else ".",
        advice="Installing failed. It needs a network once.",
    )
    for each in stamp, VENV / "installed-program.txt":
        each.write_text(wanted)


def main(arguments: "list[str]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Tallyroom needs Python 3.11 or later. Run this script with a newer one.")
    task = arguments[0] if arguments else ""
    install(task if task in ("test", "lint", "bundle", "windows") else "")
    if task == "test":
        call(PYTHON, "-m", "pytest", *arguments[1:])
    elif task == "lint":
        call(PYTHON, "-m", "ruff", "check")
        call(PYTHON, "-m", "ruff", "format", "--check")
        call(PYTHON, "-m", "mypy")
        call(str(BIN / "lint-imports"))
        call(PYTHON, "-m", "scripts.catalogue", "--check")
    elif task in ("bundle", "windows", "floors"):
        call(PYTHON, "-m", f"scripts.{task}", *arguments[1:])
    else:
        sys.exit(subprocess.call([PYTHON, str(ROOT / "main.py"), *arguments]))


if __name__ == "__main__":
    main(sys.argv[1:])
