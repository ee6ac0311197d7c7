"""The columns that say whose row it is, the same in every report."""

from typing import Any

from ..domain.competitors import Competitor, Participation
from ..domain.event import Event
from ..domain.rules import PLAY_OFF
from ..domain.text import join_with_dots
from ..scoring.results import Standing
from .table import Cell, Column, ColumnKind, Tone

NOT_ENTERED = Cell("?", tone=Tone.QUIET)
SAT_OUT = Cell("–", tone=Tone.QUIET)
ABSENT = Cell("abs", 0, Tone.QUIET)


def event_line(event: Event) -> str:
    return join_with_dots(event.name, event.place)


def ordinal(rank: int) -> str:
    return f"{rank}{'th' if rank % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(rank % 10, 'th')}"


def member_names(event: Event, team: Competitor) -> str:
    """Those who share a team's honours, which a disqualified member does not. Empty for a competitor."""
    members = event.members(team) if team.id in event.teams else []
    return ", ".join(who.name for who in members if not who.disqualified)


def unofficial(who: Competitor) -> str:
    """Empty for an official competitor."""
    return "unofficial" * (not who.official)


def remarks(standing: Standing) -> list[str]:
    """What an audience needs beside the rank and the total, to make sense of them."""
    return list(
        filter(None, [unofficial(standing.competitor), PLAY_OFF * (standing.deciding_rule == PLAY_OFF)])
    )


def rank_cell(rank: int | None, competitor: Competitor) -> Cell:
    return Cell(str(rank), rank) if rank else Cell("DQ" if competitor.disqualified else "")


class PersonColumns:
    """Country is left out of an event in which nobody has one."""

    def __init__(self, event: Event, *, teams: bool = False) -> None:
        self._country = any(competitor.country for competitor in event.roster)
        self.columns = [
            Column("No.", ColumnKind.NUMBER),
            Column("Team" if teams else "Name", ColumnKind.NAME),
        ]
        self.columns += [Column("Country", ColumnKind.TEXT)] * self._country

    def cells(self, competitor: Competitor) -> list[Cell]:
        withdrawn = " (withdrawn)" * (competitor.participation is Participation.WITHDRAWN)
        cells = [
            Cell(str(competitor.number), competitor.number, Tone.QUIET),
            Cell(competitor.name + withdrawn),
        ]
        return cells + [Cell(competitor.country)] * self._country


def person_data(competitor: Competitor) -> dict[str, Any]:
    return {
        "number": competitor.number,
        "name": competitor.name,
        "country": competitor.country or None,
        "team": competitor.team or None,
    }
