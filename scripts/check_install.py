"""Install Tallyroom outside the checkout in each way that it ships, and do its main job there. Linux.

python -m scripts.check_install [wheel] [git] [bundle]
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Mapping
from contextlib import chdir
from pathlib import Path

from app.services.demo.grids import booklet_for

from .bundle import build
from .display import running, type_into, x_server, xdotool
from .keyboard import plain_round

ROOT = Path(__file__).resolve().parent.parent
_DEFINITION = (
    'name = "Install check"\n[[rounds]]\nname = "One"\npuzzles = [{ name = "Loop", parts = [30, 50] }]\n'
)
_SECONDS_FOR_A_SAVE = 60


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
    return build(folder / "a stick") / "tallyroom"


def main_job(program: Path, screen: Mapping[str, str]) -> None:
    def run(*words: str) -> str:
        return subprocess.run(
            [program, *words], env=screen, check=True, stdout=subprocess.PIPE, encoding="utf-8"
        ).stdout

    def totals() -> list[str]:
        return [
            row["total"]
            for row in json.loads(run("report", "e.tally", "standings", "--format", "json"))["rows"]
        ]

    Path("event.toml").write_text(_DEFINITION, encoding="utf-8")
    Path("people.csv").write_text("Name\nGyőző Rácsos\n林格安\nलक्ष्मी\n", encoding="utf-8")
    run("new", "template.tally", "--template", "24hpc-2025")
    run("new", "e.tally", "--from", "event.toml")
    run("import", "e.tally", "competitors", "people.csv")
    with running([program, "e.tally"], screen):
        type_into(screen, "Who is marking", "Script\r")
        type_into(screen, "Install check", "1\r11\r80\r2\r10\r30\r")
        give_up = time.monotonic() + _SECONDS_FOR_A_SAVE
        while totals() != ["1.000", "0.375", "0.000"]:
            assert time.monotonic() < give_up, f"the window saved {totals()}"
        # A page is loaded when it is first shown, and what it lacks goes to the error log.
        for page in range(1, 9):
            xdotool(screen, "key", f"ctrl+{page}", "sleep", "0.7")
    run("export", "e.tally", "out")
    run("report", "e.tally", "marks", "--round", "1", "-o", "marks.xlsx")
    assert "2 unchanged" in run("import", "e.tally", "marks", "marks.xlsx", "--round", "1")
    run("report", "e.tally", "puzzles", "--round", "1", "-o", "list.pdf")
    assert "1 added" in run("import", "e.tally", "puzzles", "list.pdf", "--round", "2")
    Path("more.csv").write_bytes("Name,Country\nJiří Řeřicha,CZE\nZdeněk Burák,Czechia\n".encode("cp1250"))
    assert "Zdeněk Burák, CZE" in run("import", "e.tally", "competitors", "more.csv", "--dry-run")
    text = subprocess.check_output(["pdftotext", "out/standings.pdf", "-"], encoding="utf-8")
    assert all(wanted in text for wanted in ("Győző Rácsos", "林格安", "0.375")), text
    Path("key.pdf").write_bytes(booklet_for(plain_round("Round 1", [1, 2])))
    assert "2 of 2 marks" in run("import", "e.tally", "solutions", "key.pdf", "--round", "1")
    run("report", "e.tally", "solutions", "--round", "1", "-o", "solutions.pdf")
    assert "index.html" in run("site", "e.tally", "site")
    Path("rtl.csv").write_text("Name,Country\nليلى حسن,Egypt\n", encoding="utf-8")
    run("import", "e.tally", "competitors", "rtl.csv")
    for language, egypt in ("hu", "Egyiptom"), ("ja", "エジプト"):
        run("report", "e.tally", "book", "--language", language, "-o", f"{language}.pdf")
        assert egypt in subprocess.check_output(["pdftotext", f"{language}.pdf", "-"], encoding="utf-8")
    assert not Path(screen["TALLYROOM_HOME"], "errors.log").exists()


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
            main_job(WAYS[way](Path(scratch)), bare)
        print(f"{way}: installed, marked two papers in the window, and exported them")
