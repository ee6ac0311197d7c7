"""Tallyroom's main job, done from outside with an installed program, in the present folder."""

import json
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from pypdfium2 import PdfDocument

from app.services.demo.grids import booklet_for

from .display import running, type_into, xdotool
from .keyboard import plain_round

_DEFINITION = (
    'name = "Install check"\n[[rounds]]\nname = "One"\npuzzles = [{ name = "Loop", parts = [30, 50] }]\n'
)
_SECONDS_TO_WAIT = 60


@dataclass(frozen=True)
class Program:
    command_line: Sequence[str | Path]
    window: Sequence[str | Path]  # the command that opens an event
    environment: Mapping[str, str]
    home: Path  # where it keeps its settings

    def run(self, *words: str) -> str:
        done = subprocess.run(
            [*self.command_line, *words],
            env=self.environment,
            input="",
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr
        return done.stdout


def _text_of(file: str) -> str:
    with closing(PdfDocument(file)) as document:
        return "".join(page.get_textpage().get_text_bounded() for page in document)


def start_an_event(program: Program) -> None:
    Path("event.toml").write_text(_DEFINITION, encoding="utf-8")
    Path("people.csv").write_text("Name\nGyőző Rácsos\n林格安\nलक्ष्मी\n", encoding="utf-8")
    program.run("new", "template.tally", "--template", "24hpc-2025")
    program.run("new", "e.tally", "--from", "event.toml")
    program.run("import", "e.tally", "competitors", "people.csv")


def mark_in_the_window(program: Program) -> None:
    def totals() -> list[str]:
        rows = json.loads(program.run("report", "e.tally", "standings", "--format", "json"))["rows"]
        return [row["total"] for row in rows]

    screen = program.environment
    with running([*program.window, "e.tally"], screen) as window:
        type_into(screen, "Who is marking", "Script\r")
        type_into(screen, "Install check", "1\r11\r80\r2\r10\r30\r")
        give_up = time.monotonic() + _SECONDS_TO_WAIT
        while totals() != ["1.000", "0.375", "0.000"]:
            assert time.monotonic() < give_up, f"the window saved {totals()}"
        # A page is loaded when it is first shown, and what it lacks goes to the error log.
        for page in range(1, 9):
            xdotool(screen, "key", f"ctrl+{page}", "sleep", "1")
        xdotool(screen, "key", "ctrl+q")
        window.wait(timeout=_SECONDS_TO_WAIT)


def use_the_command_line(program: Program) -> None:
    run = program.run
    run("export", "e.tally", "out")
    run("report", "e.tally", "marks", "--round", "1", "-o", "marks.xlsx")
    assert "2 unchanged" in run("import", "e.tally", "marks", "marks.xlsx", "--round", "1")
    run("report", "e.tally", "puzzles", "--round", "1", "-o", "list.pdf")
    assert "1 added" in run("import", "e.tally", "puzzles", "list.pdf", "--round", "2")
    Path("more.csv").write_bytes("Name,Country\nJiří Řeřicha,CZE\nZdeněk Burák,Czechia\n".encode("cp1250"))
    assert "Zdeněk Burák, CZE" in run("import", "e.tally", "competitors", "more.csv", "--dry-run")
    text = _text_of("out/standings.pdf")
    assert all(wanted in text for wanted in ("Győző Rácsos", "林格安", "0.375")), text
    Path("key.pdf").write_bytes(booklet_for(plain_round("Round 1", [1, 2])))
    assert "2 of 2 marks" in run("import", "e.tally", "solutions", "key.pdf", "--round", "1")
    run("report", "e.tally", "solutions", "--round", "1", "-o", "solutions.pdf")
    assert "index.html" in run("site", "e.tally", "site")
    Path("rtl.csv").write_text("Name,Country\nليلى حسن,Egypt\n", encoding="utf-8")
    run("import", "e.tally", "competitors", "rtl.csv")
    for language, egypt in ("hu", "Egyiptom"), ("ja", "エジプト"):
        run("report", "e.tally", "book", "--language", language, "-o", f"{language}.pdf")
        assert egypt in _text_of(f"{language}.pdf")
    log = program.home / "errors.log"
    assert not log.exists(), log.read_text(encoding="utf-8")


def main_job(program: Program) -> None:
    start_an_event(program)
    mark_in_the_window(program)
    use_the_command_line(program)
