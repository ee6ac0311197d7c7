"""What goes into each document of domain/documents.py."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ..domain.documents import DOCUMENTS
from ..domain.printouts import Request
from ..domain.refusal import Refusal, quoted
from ..domain.text import join_with_dots
from ..reports.ceremony import announcer_table
from ..reports.drawing.certificates import certificate_pages, cover_page
from ..reports.drawing.charts import chart_pages
from ..reports.drawing.labels import card_pages, sticker_pages
from ..reports.drawing.marking_sheets import marking_sheet_pages
from ..reports.drawing.slides import slide_pages
from ..reports.drawing.slips import slip_pages
from ..reports.history import history_table
from ..reports.lists import competitors_table, puzzles_table
from ..reports.marker_card import marker_card
from ..reports.marks import marks_table
from ..reports.personal import personal_tables
from ..reports.protests import protests_table
from ..reports.round import round_table
from ..reports.standings import best_of_each_country_table, category_tables, standings_table
from ..reports.statistics import statistics_table
from ..reports.table import Table
from ..reports.teams import teams_table
from ..reports.timetable import timetable_table
from ..review import printouts
from ..scoring.results import Results
from .reports import Pages, Report

if TYPE_CHECKING:
    from .desk import Desk

Builder = Callable[[Results, Request], Report]


def _versioned(results: Results, table: Table) -> Table:
    """The code tells apart two sheets that were made without either being recorded as printed."""
    if table.request is None:
        return table
    now = printouts.content(results, table.request)
    return replace(
        table, version=f"Version {printouts.version(results.event, table.request, now)} ({now.digest[:4]})"
    )


def _report(results: Results, tables: Sequence[Table], pages: Sequence[Pages] | None = None) -> Report:
    if not tables:
        raise Refusal("There is nothing to report yet. Add rounds and competitors in Setup.")
    return Report(results.event, [_versioned(results, table) for table in tables], pages)


def _results(results: Results, request: Request, categories: Sequence[Table] = ()) -> Report:
    groups = {
        "categories": list(categories),
        "teams": [teams_table(results)] if results.event.teams else [],
        "rounds": [round_table(results, id_, details=request.details) for id_ in results.rounds],
    }
    tables = [standings_table(results), *(table for group in groups.values() for table in group)]
    return replace(_report(results, tables), groups={name: group for name, group in groups.items() if group})


def _book(results: Results, request: Request) -> Report:
    report = _results(results, request, category_tables(results))
    charts = [partial(chart_pages, results, id_) for id_, result in results.rounds.items() if result.ranks]
    return replace(report, pages=[lambda setup: [cover_page(results, setup)], *report.tables, *charts])


def _slips(results: Results, request: Request) -> Report:
    report = _report(results, [replace(round_table(results, request.round_id), request=request)])
    return replace(report, pages=[partial(slip_pages, results, request.round_id, report.tables[0])])


def _statistics(results: Results, request: Request) -> Report:
    ids = [request.round_id] if request.round_id else list(results.rounds)
    return _report(
        results,
        [statistics_table(results, id_) for id_ in ids],
        [partial(chart_pages, results, id_) for id_ in ids],
    )


def _puzzles(results: Results, request: Request) -> list[Table]:
    return [puzzles_table(results.event, results.event.round(request.round_id))]


_BUILDERS: dict[str, Builder] = {
    "standings": lambda r, q: _report(r, [standings_table(r, q.round_id, q.category)]),
    "round": lambda r, q: _report(r, [round_table(r, q.round_id, details=q.details)]),
    "categories": lambda r, _: _report(r, category_tables(r) or [best_of_each_country_table(r)]),
    "countries": lambda r, _: _report(r, [best_of_each_country_table(r)]),
    "teams": lambda r, q: _report(r, [teams_table(r, q.round_id)]),
    "results": _results,
    "slips": _slips,
    "personal": lambda r, q: _report(r, personal_tables(r, q.competitor_id)),
    "statistics": _statistics,
    "marks": lambda r, q: _report(r, [marks_table(r, q.round_id)]),
    "book": _book,
    "announcer": lambda r, q: _report(r, [announcer_table(r, q.top)]),
    "slides": lambda r, q: _report(
        r, [replace(announcer_table(r, q.top), request=None)], [lambda _: slide_pages(r, q.top)]
    ),
    "certificates": lambda r, q: _report(
        r,
        [replace(standings_table(r, "", q.category), request=None)],
        [partial(certificate_pages, r, q.competitor_id, q.category)],
    ),
    "sheets": lambda r, q: _report(r, _puzzles(r, q), [partial(marking_sheet_pages, r, q.round_id)]),
    "stickers": lambda r, q: _report(
        r, [competitors_table(r.event)], [partial(sticker_pages, r.event, q.round_id)]
    ),
    "cards": lambda r, q: _report(
        r, [competitors_table(r.event)], [partial(card_pages, r.event, q.competitor_id)]
    ),
    "competitors": lambda r, _: _report(r, [competitors_table(r.event)]),
    "timetable": lambda r, _: _report(r, [timetable_table(r.event)]),
    "puzzles": lambda r, q: _report(r, _puzzles(r, q)),
    "keys": lambda r, _: _report(r, [marker_card()]),
    "protests": lambda r, _: _report(r, [protests_table(r.event)]),
}


def prepare(desk: "Desk", wishes: Request) -> Callable[[], Report]:
    """Reads all that the document needs now. What it returns needs no database, so any thread may call it."""
    document, results, event = DOCUMENTS[wishes.kind], desk.results, desk.event
    request = document.narrowed(wishes)
    if document.needs_round and not request.round_id:
        raise Refusal(f"{quoted(document.title)} is about one round. Add one in Setup, or say which.")
    if request.kind != "history":
        return partial(of_results, results, request)
    from . import history

    about = join_with_dots(
        str(event.competitor(request.competitor_id)) if request.competitor_id else "",
        event.round(request.round_id).name if request.round_id else "",
        request.marker,
    )
    return partial(_report, results, [history_table(event, history.lines(desk, request), about)])


def report(desk: "Desk", request: Request) -> Report:
    return prepare(desk, request)()


def of_results(results: Results, wishes: Request) -> Report:
    """Any document but the history."""
    return _BUILDERS[wishes.kind](results, DOCUMENTS[wishes.kind].narrowed(wishes))


def together(results: Results, requests: Sequence[Request]) -> Report:
    """Several sheets as one document, to print in one go."""
    reports = [of_results(results, request) for request in requests]
    pages = [each for report in reports for each in report.pages or report.tables]
    return Report(results.event, [table for report in reports for table in report.tables], pages)


def final_rankings(results: Results) -> dict[str, Report]:
    """By file name."""
    kinds = [
        "standings",
        *["categories"] * bool(category_tables(results)),
        *["teams"] * bool(results.event.teams),
        "book",
    ]
    return {"results" if kind == "book" else kind: of_results(results, Request(kind)) for kind in kinds}
