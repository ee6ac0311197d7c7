"""A report from outside the package is one function and one line."""

import json
from pathlib import Path

import pytest

from app.cli import main
from app.reports.table import Cell, Column, ColumnKind, Row, Table
from app.services.document_kinds import DOCUMENTS, Document
from tests.builders import event_of, pdf_pages, ticks


def full_marks_table(results, request):
    result = results.rounds[request.round_id]
    perfect = [who for who in results.event.roster if result.scores.get(who.id) == result.round.listed_total]
    columns = [Column("Who", ColumnKind.NAME, key="name")]
    return Table(
        results.event.name, "Full marks", "", columns, [Row([Cell(who.name)], who) for who in perfect]
    )


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(
        DOCUMENTS, "perfect", Document("Full marks", ("round_id",), needs_round=True, make=full_marks_table)
    )


def test_it_is_offered_previewed_and_saved_in_the_window_and_on_the_command_line(launch, capsys):
    person = launch(event_of(ticks(10, 20)))
    person.page("mark")
    person.type("1⏎10⏎⏎" + "2⏎11⏎⏎")
    page = person.page("printing")
    page.list.setCurrentRow(page.list.count() - 1)
    person.wait_for_work()
    (text,) = pdf_pages(page.preview.content)
    assert (page.list.currentItem().text(), "Solver 2" in text, "Solver 1" in text) == (
        "Full marks",
        True,
        False,
    )

    event = str(person.workspace.live.desk.place)
    assert main(["report", event, "perfect", "--round", "1", "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out)["rows"] == [{"name": "Solver 2"}]
    for ending in "pdf", "xlsx", "csv", "html":
        assert main(["report", event, "perfect", "--round", "1", "-o", f"perfect.{ending}"]) == 0
        assert Path(f"perfect.{ending}").stat().st_size > 10
    with pytest.raises(SystemExit):
        main(["report", event, "perfect"])
    assert "perfect needs --round" in capsys.readouterr().err
