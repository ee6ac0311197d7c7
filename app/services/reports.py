"""The reports by name, and writing them out."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from ..domain.refusal import Refusal, quoted
from ..domain.rounds import Round
from ..reports.lists import competitors_table, puzzles_table
from ..reports.round import round_table
from ..reports.standings import standings_table
from ..reports.table import Table
from ..reports.terminal import terminal_text
from ..reports.timetable import timetable_table
from ..scoring.results import Results
from .files import write_whole

_OF_THE_EVENT: dict[str, Callable[[Results], list[Table]]] = {
    "standings": lambda results: [standings_table(results)],
    "results": lambda results: [
        standings_table(results),
        *(round_table(results, id_) for id_ in results.rounds),
    ],
    "timetable": lambda results: [timetable_table(results.event)],
    "competitors": lambda results: [competitors_table(results.event)],
}
_OF_A_ROUND: dict[str, Callable[[Results, Round], Table]] = {
    "round": lambda results, round_: round_table(results, round_.id),
    "puzzles": lambda results, round_: puzzles_table(results.event, round_),
}


@dataclass(frozen=True)
class Report:
    tables: list[Table]

    @property
    def warnings(self) -> list[str]:
        return [f"{table.title}: {warning}" for table in self.tables for warning in table.warnings]

    def as_text(self) -> str:
        return "\n".join(map(terminal_text, self.tables))

    def as_json(self) -> str:
        first, *rounds = ({**table.data(), "provisional": table.provisional} for table in self.tables)
        data: dict[str, Any] = first | ({"rounds": rounds} if rounds else {})
        return json.dumps(data, ensure_ascii=False, indent=1) + "\n"

    def save(self, path: Path, paper: str = "a4") -> list[str]:
        """The file's ending picks the format. Returns warnings."""
        ending = path.suffix.lower()
        if ending == ".json":
            write_whole(path, self.as_json().encode())
            return []
        if ending != ".pdf":
            raise Refusal(f"{quoted(path.name)} has no ending that Tallyroom writes. Use .pdf or .json.")
        from ..reports.pdf.sheets import tables_as_pdf

        pdf = tables_as_pdf(self.tables, paper, datetime.now())
        write_whole(path, pdf.content)
        return pdf.warnings


def report(results: Results, kind: str, round_: Round | None = None) -> Report:
    if kind in _OF_THE_EVENT:
        return Report(_OF_THE_EVENT[kind](results))
    if round_ is None:
        raise Refusal(f"The report {quoted(kind)} is about one round. Say which.")
    return Report([_OF_A_ROUND[kind](results, round_)])
