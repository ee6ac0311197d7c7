"""Who changed what, when and why."""

from dataclasses import dataclass

from ..domain.commands import Command
from ..domain.identity import paper_id
from ..domain.papers import Paper
from ..domain.phrases import reworded
from ..domain.printouts import Request
from ..models.journal.read import read_changes, read_markers, read_paper_versions
from ..reports.history import HistoryLine
from .change_text import change_text, record_name
from .desk import Desk


@dataclass(frozen=True)
class PaperVersion:
    command: Command
    paper: Paper


def lines(desk: Desk, request: Request, most: int | None = None) -> list[HistoryLine]:
    """Newest first."""
    with desk.database.reading() as connection:
        changes = read_changes(
            connection,
            competitor_id=request.competitor_id,
            round_id=request.round_id,
            marker=request.marker,
            most=most,
        )
    event = desk.event
    return [
        HistoryLine(
            change.command,
            change.record,
            record_name(event, change.record) or reworded(change.command.subject),
            change_text(event, change),
        )
        for change in changes
    ]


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
