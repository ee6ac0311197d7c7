"""Who changed what, when and why."""

from dataclasses import dataclass

from ..domain.commands import Command
from ..domain.identity import paper_id
from ..domain.papers import Paper
from ..domain.printouts import Request
from ..models import history
from ..reports.history import Line
from .desk import Desk
from .words import change_text, record_name


@dataclass(frozen=True)
class PaperVersion:
    command: Command
    paper: Paper


def lines(desk: Desk, request: Request, most: int | None = None) -> list[Line]:
    """Newest first."""
    with desk.database.reading() as connection:
        changes = history.read_changes(
            connection,
            competitor_id=request.competitor_id,
            round_id=request.round_id,
            marker=request.marker,
            most=most,
        )
    event = desk.event
    return [
        Line(
            change.command,
            change.record,
            record_name(event, change.record) or change.command.subject,
            change_text(event, change),
        )
        for change in changes
    ]


def markers(desk: Desk) -> list[str]:
    with desk.database.reading() as connection:
        return history.markers(connection)


def paper_versions(desk: Desk, round_id: str, entrant_id: str) -> list[PaperVersion]:
    """Newest first. A check makes no new version."""
    versions: list[PaperVersion] = []
    with desk.database.reading() as connection:
        for command, paper in history.paper_versions(connection, paper_id(round_id, entrant_id)):
            last = versions[-1].paper if versions else None
            if paper and not (last and (last.digest, last.adjustment) == (paper.digest, paper.adjustment)):
                versions.append(PaperVersion(command, paper))
    return versions[::-1]
