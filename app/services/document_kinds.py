"""Every document that can be printed or exported. The command line, the Print page and the export all read this list.

To add one, write a function from the results and a request to a table, and give it a line in `DOCUMENTS`.
"""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from ..domain.event import Event
from ..domain.identity import team_id
from ..domain.printouts import Request
from ..domain.refusal import Refusal
from ..language import tr, translatable
from ..reports.awards import awards_table
from ..reports.ceremony import announcer_table
from ..reports.drawing.certificates import certificate_pages, cover_page
from ..reports.drawing.charts import chart_pages
from ..reports.drawing.labels import card_pages, sticker_pages
from ..reports.drawing.marking_sheets import marking_sheet_pages
from ..reports.drawing.slides import slide_pages
from ..reports.drawing.slips import slip_pages
from ..reports.lists import competitors_table, puzzles_table
from ..reports.marker_card import marker_card
from ..reports.marks import marks_table
from ..reports.personal import personal_tables
from ..reports.play_off import play_off_table
from ..reports.protests import protests_table
from ..reports.round import narrowed_to, round_table
from ..reports.solutions import solution_pages, solutions_table
from ..reports.standings import best_of_each_country_table, category_names, category_tables, standings_table
from ..reports.statistics import statistics_table
from ..reports.table import Table
from ..reports.teams import teams_table
from ..reports.timetable import timetable_table
from ..review import printouts
from ..review.slips import changed_slips
from ..scoring.results import Results
from .reports import Report

if TYPE_CHECKING:
    from .desk import Desk

Maker = Callable[[Results, Request], Table | list[Table] | Report]


@dataclass(frozen=True)
class Document:
    title: str  # in English, marked `translatable`
    takes: tuple[str, ...] = ()  # the fields of a Request that narrow it
    needs_round: bool = False
    _: KW_ONLY
    make: Maker = lambda results, request: []
    # In place of `make`, for one that needs more than the results: it reads that, and gives what makes the document.
    read: Callable[["Desk", Request], Maker] | None = None
    up_to_round: bool = False  # its round means "as things stood after that round"
    shows_puzzles: bool = False  # others' points for each, which can give a round away
    is_used_by: Callable[[Event], object] = lambda event: True  # otherwise the window does not offer it

    def narrowed(self, wishes: Request) -> Request:
        """Without the wishes that mean nothing here, so that one sheet has one request."""
        return Request(wishes.kind, **{field: getattr(wishes, field) for field in self.takes})


def with_version(results: Results, table: Table) -> Table:
    """The code tells apart two sheets that were made without either being recorded as printed."""
    if table.request is None:
        return table
    now = printouts.content(results, table.request)
    number = printouts.version(results.event, table.request, now)
    return replace(table, version=tr("Version {number} ({code})", number=number, code=now.digest[:4]))


def _results(results: Results, request: Request, categories: Sequence[Table] = ()) -> Report:
    groups = {
        "categories": list(categories),
        "teams": [teams_table(results)] if results.event.teams else [],
        "rounds": [round_table(results, id_, details=request.details) for id_ in results.rounds],
    }
    tables = [standings_table(results), *(table for group in groups.values() for table in group)]
    return Report(results.event, tables, groups={name: group for name, group in groups.items() if group})


def _book(results: Results, request: Request) -> Report:
    report = _results(results, request, category_tables(results))
    tables = [with_version(results, table) for table in report.tables]
    charts = [partial(chart_pages, results, id_) for id_, result in results.rounds.items() if result.ranks]
    return replace(
        report, tables=tables, pages=[lambda setup: [cover_page(results, setup)], *tables, *charts]
    )


def _slips_wanted(results: Results, request: Request) -> set[str]:
    event, result = results.event, results.rounds[request.round_id]
    wanted = {id_ for id_, paper in result.pile.items() if paper.solved}
    if request.competitor_id:
        who = event.competitor(request.competitor_id)
        wanted &= {who.id, team_id(who.team), *(member.id for member in event.named_by(who.id))}
        if not wanted:
            raise Refusal(
                tr("{who} has no marked paper in {round}, and so no slip.", who=who, round=result.round.name)
            )
    if request.changed_only and not (wanted := wanted & changed_slips(results, request.round_id)):
        raise Refusal(tr("No slip has changed since the last print."))
    return wanted


def _slips(results: Results, request: Request) -> Report:
    """With the changed ones printed, everyone has a slip that holds, so that is recorded as a print of them all."""
    everyone, wanted = Request("slips", request.round_id), _slips_wanted(results, request)
    table = with_version(results, replace(round_table(results, request.round_id), request=everyone))
    if request != everyone:
        table = narrowed_to(table, results, request.round_id, wanted)
        table = replace(table, request=None if request.competitor_id else everyone)
    return Report(
        results.event, [table], [partial(slip_pages, results, request.round_id, table, only=wanted)]
    )


def _statistics(results: Results, request: Request) -> Report:
    ids = [request.round_id] if request.round_id else list(results.rounds)
    tables = [statistics_table(results, id_) for id_ in ids]
    return Report(results.event, tables, [partial(chart_pages, results, id_) for id_ in ids])


def _slides(results: Results, request: Request) -> Report:
    table = replace(announcer_table(results, request.top), request=None)
    return Report(results.event, [table], [lambda setup: slide_pages(results, request.top)])


def _certificates(results: Results, request: Request) -> Report:
    table = replace(standings_table(results, "", request.category), request=None)
    return Report(
        results.event, [table], [partial(certificate_pages, results, request.competitor_id, request.category)]
    )


def _puzzles(results: Results, request: Request) -> Table:
    return puzzles_table(results.event, results.event.round(request.round_id))


def _marking_sheets(results: Results, request: Request) -> Report:
    return Report(
        results.event, [_puzzles(results, request)], [partial(marking_sheet_pages, results, request.round_id)]
    )


def _stickers(results: Results, request: Request) -> Report:
    event = results.event
    return Report(event, [competitors_table(event)], [partial(sticker_pages, event, request.round_id)])


def _cards(results: Results, request: Request) -> Report:
    event = results.event
    return Report(event, [competitors_table(event)], [partial(card_pages, event, request.competitor_id)])


def _read_history(desk: "Desk", request: Request) -> Maker:
    from . import history  # late, since it needs SQLAlchemy and most documents do not

    return partial(history.table_of, history.changes(desk, request))


def _read_solutions(desk: "Desk", request: Request) -> Maker:
    from .solutions import pictures_of

    pictures = pictures_of(desk, desk.event.round(request.round_id))

    def make(results: Results, request: Request) -> Report:
        event, round_ = results.event, results.event.round(request.round_id)
        table = solutions_table(event, round_)
        return Report(event, [table], [partial(solution_pages, table, round_, pictures, event.logo)])

    return make


_ROUND = ("round_id",)
DOCUMENTS = {
    "standings": Document(
        translatable("Standings"),
        ("round_id", "category"),
        up_to_round=True,
        make=lambda results, request: standings_table(results, request.round_id, request.category),
    ),
    "round": Document(
        translatable("Round results"),
        ("round_id", "details"),
        needs_round=True,
        shows_puzzles=True,
        make=lambda results, request: round_table(results, request.round_id, details=request.details),
    ),
    "categories": Document(
        translatable("Categories"),
        is_used_by=lambda event: (
            set(category_names(event)) - set(event.rules.divisions) or event.rules.best_of_country
        ),
        make=lambda results, _: category_tables(results) or best_of_each_country_table(results),
    ),
    "countries": Document(
        translatable("Best of each country"), make=lambda results, _: best_of_each_country_table(results)
    ),
    "teams": Document(
        translatable("Team standings"),
        _ROUND,
        up_to_round=True,
        is_used_by=lambda event: event.teams,
        make=lambda results, request: teams_table(results, request.round_id),
    ),
    "play-off": Document(
        translatable("Play-off starts"),
        is_used_by=lambda event: event.rules.play_off_starts,
        make=lambda results, _: play_off_table(results),
    ),
    "results": Document(
        translatable("Standings and every round"), ("details",), shows_puzzles=True, make=_results
    ),
    "slips": Document(
        translatable("Slips"),
        ("round_id", "competitor_id", "changed_only"),
        needs_round=True,
        shows_puzzles=True,
        make=_slips,
    ),
    "personal": Document(
        translatable("Personal reports"),
        ("competitor_id",),
        make=lambda results, request: personal_tables(results, request.competitor_id),
    ),
    "statistics": Document(
        translatable("Statistics for authors"), _ROUND, shows_puzzles=True, make=_statistics
    ),
    "marks": Document(
        translatable("Marks"),
        _ROUND,
        needs_round=True,
        shows_puzzles=True,
        make=lambda results, request: marks_table(results, request.round_id),
    ),
    "book": Document(translatable("Results book"), shows_puzzles=True, make=_book),
    "awards": Document(
        translatable("Awards"), ("top",), make=lambda results, request: awards_table(results, request.top)
    ),
    "announcer": Document(
        translatable("Announcer's list"),
        ("top",),
        make=lambda results, request: announcer_table(results, request.top),
    ),
    "slides": Document(translatable("Ceremony slides"), ("top",), make=_slides),
    "certificates": Document(translatable("Certificates"), ("competitor_id", "category"), make=_certificates),
    "sheets": Document(translatable("Marking sheets"), _ROUND, needs_round=True, make=_marking_sheets),
    "solutions": Document(
        translatable("Solutions"),
        _ROUND,
        needs_round=True,
        is_used_by=lambda event: any(round_.has_solutions for round_ in event.rounds),
        read=_read_solutions,
    ),
    "stickers": Document(translatable("Number stickers"), _ROUND, make=_stickers),
    "cards": Document(translatable("Desk cards"), ("competitor_id",), make=_cards),
    "competitors": Document(
        translatable("Entry list"), make=lambda results, _: competitors_table(results.event)
    ),
    "timetable": Document(translatable("Timetable"), make=lambda results, _: timetable_table(results.event)),
    "puzzles": Document(translatable("Puzzle list"), _ROUND, needs_round=True, make=_puzzles),
    "keys": Document(translatable("Marker's card"), make=lambda results, _: marker_card()),
    "protests": Document(
        translatable("Protests"),
        is_used_by=lambda event: event.protests,
        make=lambda results, _: protests_table(results.event),
    ),
    "history": Document(translatable("History"), ("round_id", "competitor_id", "marker"), read=_read_history),
}
