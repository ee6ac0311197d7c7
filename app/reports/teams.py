"""The team standings: the members' totals, and the teams' own rounds."""

from typing import Any

from ..domain.printouts import Request
from ..domain.refusal import counted
from ..review import printouts
from ..scoring.interim import results_after
from ..scoring.results import Results, Standing
from .people import event_line, rank_cell
from .standings import paper_cell, paper_data, papers_in, papers_legend, round_columns
from .table import Cell, Column, ColumnKind, Row, Table, seal


def teams_table(whole: Results, after_round: str = "") -> Table:
    results, request = results_after(whole, after_round), Request("teams", after_round)
    event, own = results.event, [result for result in results.rounds.values() if result.round.team]
    together = results.totals.shown(results.members_totals.values())

    def row(place: int, standing: Standing) -> Row:
        team, members = standing.competitor, results.members_totals[standing.competitor.id]
        cells = [
            rank_cell(standing.rank, team),
            *[rank_cell(standing.official_rank, team)] * bool(event.unofficial_teams),
            Cell(team.name),
            Cell(", ".join(who.name + " (disqualified)" * who.disqualified for who in event.members(team))),
        ]
        cells += [Cell(standing.shown_total, -place), *[Cell(together[members], members)] * bool(own)]
        return Row(cells + [paper_cell(results, result, standing, True) for result in own], team)

    def data(standing: Standing) -> dict[str, Any]:
        team = standing.competitor
        return {
            "rank": standing.rank,
            "official_rank": standing.official_rank,
            "name": team.name,
            "total": standing.shown_total,
            "members": [who.number for who in event.members(team)],
            "rounds": [paper_data(results, result, team) for result in own],
        }

    columns = [
        Column("Rank", ColumnKind.RANK),
        *[Column("Official", ColumnKind.FIGURE)] * bool(event.unofficial_teams),
        Column("Team", ColumnKind.NAME, width=0.7),
        Column("Members", ColumnKind.TEXT, width=4),
    ]
    columns += [Column("Total", ColumnKind.SCORE), *[Column("Individual", ColumnKind.FIGURE)] * bool(own)]
    rows = [row(place, standing) for place, standing in enumerate(results.team_standings)]
    return Table(
        event_line(event),
        printouts.title(whole.event, request),
        counted(len(event.teams), "team"),
        columns + round_columns(whole, own),
        rows,
        lambda: {"rows": list(map(data, results.team_standings))},
        state=papers_in(results, with_teams=True),
        seal=seal(whole.is_final()),
        legend=papers_legend(rows) * bool(own),
        rules=f"{event.rules} A team has its members' totals{' and its own papers' * bool(own)}.",
        request=request,
        notes=[] if event.teams else ["There are no teams. Give the competitors theirs in Setup."],
    )
