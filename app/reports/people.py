"""The columns that say whose row it is, the same in every report."""

from typing import Any

from ..countries import local_country
from ..domain.competitors import Competitor, Participation
from ..domain.event import Event
from ..domain.rules import PLAY_OFF, tie_break_name
from ..domain.text import join_with_dots
from ..language import tr, tr_context
from ..scoring.results import Standing
from .table import Cell, Column, ColumnKind, Tone

NOT_ENTERED = Cell("?", tone=Tone.QUIET)
SAT_OUT = Cell("–", tone=Tone.QUIET)


def absent_cell() -> Cell:
    return Cell(tr_context("short for absent, in a narrow column", "abs"), 0, Tone.QUIET)


def disqualified_sign() -> str:
    return tr_context("short for disqualified, in place of a rank", "DQ")


def event_line(event: Event) -> str:
    return join_with_dots(event.name, event.place)


def country_of(who: Competitor) -> str:
    return local_country(who.country)


def member_names(event: Event, team: Competitor) -> str:
    """Those who share a team's honours, which a disqualified member does not. Empty for a competitor."""
    members = event.members(team) if team.id in event.teams else []
    return ", ".join(who.name for who in members if not who.disqualified)


def unofficial(who: Competitor) -> str:
    """Empty for an official competitor."""
    return "" if who.official else tr("unofficial")


def decided_by(standing: Standing) -> str:
    """The name of the tie-break that gave this rank, if one did."""
    return tie_break_name(standing.deciding_rule) if standing.deciding_rule else ""


def remarks(standing: Standing) -> list[str]:
    """What an audience needs beside the rank and the total, to make sense of them."""
    play_off = decided_by(standing) if standing.deciding_rule == PLAY_OFF else ""
    return list(filter(None, [unofficial(standing.competitor), play_off]))


def rank_column() -> Column:
    return Column(tr("Rank"), ColumnKind.RANK)


def rank_cell(rank: int | None, competitor: Competitor) -> Cell:
    return Cell(str(rank), rank) if rank else Cell(disqualified_sign() if competitor.disqualified else "")


class PersonColumns:
    """Country is left out of an event in which nobody has one."""

    def __init__(self, event: Event, *, teams: bool = False) -> None:
        self._has_countries = any(competitor.country for competitor in event.roster)
        self.columns = [
            Column(tr("No."), ColumnKind.NUMBER),
            Column(tr("Team") if teams else tr("Name"), ColumnKind.NAME),
        ]
        if self._has_countries:
            self.columns.append(Column(tr("Country"), ColumnKind.TEXT))

    def cells(self, who: Competitor) -> list[Cell]:
        withdrawn = who.participation is Participation.WITHDRAWN
        name = tr("{name} (withdrawn)", name=who.name) if withdrawn else who.name
        cells = [Cell(str(who.number), who.number, Tone.QUIET), Cell(name)]
        return [*cells, Cell(country_of(who))] if self._has_countries else cells


def person_data(competitor: Competitor) -> dict[str, Any]:
    return {
        "number": competitor.number,
        "name": competitor.name,
        "country": competitor.country or None,
        "team": competitor.team or None,
    }
