"""The same event as the workbook that an organiser would build, recalculated by LibreOffice Calc."""

import csv
from pathlib import Path
from typing import Any

from xlsxwriter import Workbook

from app.domain.event import Event
from app.domain.marks import BLANK
from app.domain.points import ONE
from app.domain.rounds import Round
from app.importers.tables.grid import column_letter

_NO_RESULT = ""  # stored with each formula, so that Calc has to work it out


def _round_sheet(sheet: Any, event: Event, round_: Round, figure: Any) -> None:
    last, score = len(event.roster) + 1, column_letter(len(round_.parts) + 1)
    sheet.write_row(0, 0, ["Name", *(part.label for part in round_.parts), "Score", "Share", "Rank"])
    for row, who in enumerate(event.roster, 2):
        marks, scores = event.pile(round_.id)[who.id].marks, f"{score}$2:{score}${last}"
        points = [
            None if marks[p.key] == BLANK else p.kind.points_for(marks[p.key]) // ONE for p in round_.parts
        ]
        sheet.write_row(row - 1, 0, [who.name, *points])
        formulas = (
            f"=SUM(B{row}:{column_letter(len(points))}{row})",
            f"={score}{row}/MAX({scores})",
            f"=RANK({score}{row},{scores})",
        )
        for at, formula in enumerate(formulas):
            sheet.write_formula(
                row - 1, len(points) + 1 + at, formula, figure if at == 1 else None, _NO_RESULT
            )


def _standings_sheet(sheet: Any, event: Event, figure: Any) -> None:
    count, last = len(event.rounds), len(event.roster) + 1
    total = column_letter(count + 1)
    sheet.write_row(0, 0, ["Name", *(round_.name for round_ in event.rounds), "Total", "Rank"])
    for row, who in enumerate(event.roster, 2):
        shares = [f"='{r.name}'!{column_letter(len(r.parts) + 2)}{row}" for r in event.rounds]
        sheet.write_string(row - 1, 0, who.name)
        for at, formula in enumerate([*shares, f"=SUM(B{row}:{column_letter(count)}{row})"], 1):
            sheet.write_formula(row - 1, at, formula, figure, _NO_RESULT)
        sheet.write_formula(
            row - 1, count + 2, f"=RANK({total}{row},{total}$2:{total}${last})", None, _NO_RESULT
        )


def write_workbook(event: Event, path: Path) -> None:
    with Workbook(path) as book:
        figure = book.add_format({"num_format": "0.000"})
        _standings_sheet(book.add_worksheet("Standings"), event, figure)
        for round_ in event.rounds:
            _round_sheet(book.add_worksheet(round_.name), event, round_, figure)
        for sheet in book.worksheets():
            sheet.set_column(0, 0, 20)
            sheet.set_column(1, 40, 8 if sheet.name == "Standings" else 5.5)
            sheet.set_landscape()
            sheet.set_paper(9)  # A4
            sheet.fit_to_pages(1, 0)
            sheet.repeat_rows(0)


def converting(book: Path, ending: str) -> list[str | Path]:
    profile = f"-env:UserInstallation={book.with_name('calc').as_uri()}"
    return ["soffice", profile, "--headless", "--convert-to", ending, "--outdir", book.parent, book]


def check_same_standings(ours: Path, theirs: Path) -> None:
    """Or the two would not have done the same work."""

    def ranks(path: Path) -> dict[str, str]:
        with path.open(encoding="utf-8-sig", newline="") as file:
            return {row["Name"]: row["Rank"] for row in csv.DictReader(file)}

    assert ranks(ours) == ranks(theirs), "Calc ranks the event differently"
