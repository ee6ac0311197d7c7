"""One competitor's whole event on a page."""

from collections import Counter

from ..domain.marks import Verdict
from ..domain.papers import Paper, Status
from ..domain.points import show_points
from ..domain.rules import SUM
from ..scoring.results import Results, Standing
from ..scoring.rounds import RoundResult
from .people import ABSENT, dotted, event_line
from .standings import paper_cell
from .table import EMPTY, Cell, Column, Role, Row, Table, seal


def honours(results: Results) -> dict[str, list[str]]:
    """By competitor: their rank in every ranking but the overall one."""
    found: dict[str, list[str]] = {who.id: [] for who in results.event.roster}
    for title, standings in results.prize_lists[1:]:
        for standing in (each for each in standings if each.rank):
            who = standing.competitor
            for member in results.event.members(who) if who.id in results.event.teams else [who]:
                found[member.id].append(f"{title if member is who else who}: rank {standing.rank}")
    return found


def _marks(result: RoundResult, paper: Paper | None) -> str:
    if paper is None or paper.status is not Status.MARKED:
        return "" if paper is None or paper.solved else paper.status.value
    counts = Counter(result.verdict(paper, part) for part in result.round.scoring_parts)
    words = {
        Verdict.RIGHT: "right",
        Verdict.PARTIAL: "partly",
        Verdict.WRONG: "wrong",
        Verdict.UNMARKED: "not marked",
    }
    return ", ".join(f"{counts[verdict]} {word}" for verdict, word in words.items() if counts[verdict])


def _row(results: Results, result: RoundResult, standing: Standing) -> Row:
    who = standing.competitor.id
    paper, rank = result.pile.get(who), result.ranks.get(who)
    score = Cell(show_points(result.scores[who]), result.scores[who]) if paper and paper.solved else EMPTY
    cells = [Cell(dotted(result.round.name, result.round.author)), Cell(_marks(result, paper))]
    cells += [ABSENT if paper and paper.status is Status.ABSENT else score]
    cells += [Cell(show_points(result.best), result.best) if result.ranks else EMPTY]
    cells += [Cell(f"{rank} of {len(result.ranks)}") if rank else EMPTY]
    return Row(
        [*cells, paper_cell(results, result, standing, results.owes_papers(standing.competitor))],
        result.round,
    )


def personal_tables(results: Results, competitor_id: str = "") -> list[Table]:
    event, extra = results.event, honours(results)
    columns = [
        Column("Round", Role.TEXT, width=2),
        Column("Marks", Role.TEXT, width=1.6),
        Column("Score", Role.FIGURE),
    ]
    columns += [Column("Best", Role.FIGURE), Column("Rank", Role.FIGURE)]
    columns += [Column("Counts" if event.rules.scoring == SUM else "Share", Role.SCORE)]
    return [
        Table(
            event_line(event),
            s.competitor.name,
            dotted(f"No. {s.competitor.number}", s.competitor.country, *extra[s.competitor.id]),
            columns,
            [_row(results, result, s) for result in results.individual],
            state=dotted(f"Rank {s.rank}" if s.rank else "Disqualified", f"Total {s.shown_total}"),
            seal=seal(results.is_final()),
            legend="?  not entered yet     –  sat out     abs  absent (counts 0)"
            + "     [ ]  dropped" * bool(s.dropped),
            rules=str(event.rules),
        )
        for s in sorted(results.standings, key=lambda standing: standing.competitor.number)
        if competitor_id in ("", s.competitor.id)
    ]
