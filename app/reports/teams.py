"""The team standings: the members' totals, and the teams' own rounds."""

from typing import Any

from ..domain.event import Event
from ..domain.printouts import Request
from ..domain.refusal import listed
from ..language import tr, tr_count
from ..review import printouts
from ..scoring.interim import results_after
from ..scoring.results import Results, Standing
from .people import decided_by, event_line, rank_cell, rank_column
from .standings import paper_cell, paper_data, papers_in, papers_legend, round_columns
from .table import Cell, Column, ColumnKind, Row, Table, join_legend, seal


def _members(event: Event, standing: Standing) -> str:
    """Those beyond the best stand last, in brackets. A school can have dozens."""
    everyone = event.members(standing.competitor)
    beyond = [who for who in everyone if who not in standing.members and not who.disqualified]
    named = [
        tr("{name} (disqualified)", name=who.name) if who.disqualified else who.name
        for who in everyone
        if who not in beyond
    ]
    return ", ".join(named) + (f"  [{listed([who.name for who in beyond], 2)}]" if beyond else "")


def teams_table(whole: Results, after_round: str = "") -> Table:
    results, request = results_after(whole, after_round), Request("teams", after_round)
    event, own = results.event, [result for result in results.rounds.values() if result.round.team]
    together = results.totals.shown(results.members_totals.values())
    has_tie_breaks = any(standing.deciding_rule for standing in results.team_standings)

    def row(place: int, standing: Standing) -> Row:
        team, members = standing.competitor, results.members_totals[standing.competitor.id]
        cells = [
            rank_cell(standing.rank, team),
            *([rank_cell(standing.official_rank, team)] if event.unofficial_teams else []),
            Cell(team.name),
            Cell(_members(event, standing)),
            Cell(standing.shown_total, -place),
            *([Cell(decided_by(standing))] if has_tie_breaks else []),
            *([Cell(together[members], members)] if own else []),
        ]
        return Row(cells + [paper_cell(results, result, standing, True) for result in own], team)

    def data(standing: Standing) -> dict[str, Any]:
        team = standing.competitor
        return {
            "rank": standing.rank,
            "official_rank": standing.official_rank,
            "name": team.name,
            "total": standing.shown_total,
            "members": [who.number for who in event.members(team)],
            "counting": [who.number for who in standing.members],
            "decided_by": standing.decided_by or None,
            "rounds": [paper_data(results, result, team) for result in own],
        }

    columns = [
        rank_column(),
        *([Column(tr("Official"), ColumnKind.FIGURE)] if event.unofficial_teams else []),
        Column(tr("Team"), ColumnKind.NAME, width=0.7),
        Column(tr("Members"), ColumnKind.TEXT, width=4),
        Column(tr("Total"), ColumnKind.SCORE),
        *([Column(tr("Decided by"), ColumnKind.TEXT, width=1.1)] if has_tie_breaks else []),
        *([Column(tr("Individual"), ColumnKind.FIGURE)] if own else []),
    ]
    adds_up = (
        tr("A team has its members' totals and its own papers.")
        if own
        else tr("A team has its members' totals.")
    )
    rows = [row(place, standing) for place, standing in enumerate(results.team_standings)]
    return Table(
        event_line(event),
        printouts.title(whole.event, request),
        tr_count("{n} team", "{n} teams", len(event.teams)),
        columns + round_columns(whole, own),
        rows,
        lambda: {"rows": list(map(data, results.team_standings))},
        state=papers_in(results, with_teams=True),
        seal=seal(whole.is_final()),
        legend=join_legend(
            papers_legend(rows) if own else "", tr("[ ]  does not count") if event.rules.team_best else ""
        ),
        rules=f"{event.rules} {adds_up} {event.rules.about_teams}".strip(),
        request=request,
        notes=[] if event.teams else [tr("There are no teams. Give the competitors theirs in Setup.")],
    )
