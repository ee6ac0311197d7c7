"""Who changed what, when and why."""

from dataclasses import dataclass

from ..domain.commands import Command
from ..domain.event import Event
from ..domain.history import Change
from ..domain.identity import paper_id
from ..domain.papers import Paper
from ..domain.phrases import reworded
from ..domain.printouts import Request
from ..domain.text import join_with_dots
from ..models.journal.read import read_changes, read_markers, read_paper_versions
from ..reports.history import HistoryLine, history_table
from ..reports.table import Table
from ..scoring.results import Results
from .change_text import change_text, record_name
from .desk import Desk


@dataclass(frozen=True)
class PaperVersion:
    command: Command
    paper: Paper


def changes(desk: Desk, request: Request, most: int | None = None) -> list[Change]:
    """Newest first."""
    with desk.database.reading() as connection:
        return read_changes(
            connection,
            competitor_id=request.competitor_id,
            round_id=request.round_id,
            marker=request.marker,
            most=most,
        )


def _line(event: Event, change: Change) -> HistoryLine:
    about = record_name(event, change.record) or reworded(change.command.subject)
    return HistoryLine(change.command, change.record, about, change_text(event, change))


def lines(desk: Desk, request: Request, most: int | None = None) -> list[HistoryLine]:
    return [_line(desk.event, change) for change in changes(desk, request, most)]


def table_of(found: list[Change], results: Results, request: Request) -> Table:
    event = results.event
    narrowed_to = join_with_dots(
        str(event.competitor(request.competitor_id)) if request.competitor_id else "",
        event.round(request.round_id).name if request.round_id else "",
        request.marker,
    )
    return history_table(event, [_line(event, change) for change in found], narrowed_to)


def markers(desk: Desk) -> list[str]:
    with desk.database.reading() as connection:
        return read_markers(connection)


def paper_versions(desk: Desk, round_id: str, entrant_id: str) -> list[PaperVersion]:
    """Newest first. A check makes no new version."""
    versions: list[PaperVersion] = []
    with desk.database.reading() as connection:
        for command, paper in read_paper_versions(connection, paper_id(round_id, entrant_id)):
            last = versions[-1].paper if versions else None
            if paper and not (last and (last.digest, last.adjustment) == (paper.digest, paper.adjustment)):
                versions.append(PaperVersion(command, paper))
    return versions[::-1]
