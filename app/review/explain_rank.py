"""Why this rank: the working from marks to place, to settle an argument at the desk."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from ..domain.competitors import Competitor
from ..domain.identity import team_id
from ..domain.papers import Paper, Status
from ..domain.points import ONE, show_points, show_rounded
from ..domain.refusal import counted, listed
from ..domain.rules import SUM, tie_break_name
from ..scoring.results import Results, Standing
from ..scoring.rounds import RoundResult
from ..scoring.tie_breaks import NO_PAPER, without_bonuses


@dataclass(frozen=True, slots=True)
class Reason:
    heading: str
    text: str


def why_this_rank(results: Results, entrant_id: str) -> list[Reason]:
    if entrant_id in results.event.teams:
        return list(_for_team(results, results.event.teams[entrant_id]))
    standing = results.standing_of(entrant_id)
    rounds = [_round(results, result, entrant_id, standing.dropped) for result in results.individual]
    return [
        Reason("Rules", str(results.event.rules)),
        *rounds,
        _total(results, standing),
        *_place(results, standing),
    ]


def _for_team(results: Results, team: Competitor) -> Iterator[Reason]:
    yield Reason("Rules", "A team has its members' totals, and its own papers in team rounds.")
    for member in results.event.members(team):
        yield Reason(
            member.name,
            "Disqualified: adds nothing."
            if member.disqualified
            else results.standing_of(member.id).shown_total,
        )
    yield from (_round(results, r, team.id, frozenset()) for r in results.rounds.values() if r.round.team)
    standing = next(s for s in results.team_standings if s.competitor.id == team.id)
    own = [r for r in results.rounds.values() if r.round.team and team.id in r.scores]
    terms = [
        results.standing_of(who.id).shown_total for who in results.event.members(team) if not who.disqualified
    ]
    terms += [results.shown_tournament_score(result, result.scores[team.id]) for result in own]
    yield Reason("Total", f"{' + '.join(terms) or 0} = {standing.shown_total}")
    yield Reason("Rank", _counted_ahead(standing, "team"))


def score_working(result: RoundResult, paper: Paper) -> str:
    """Such as "30 (puzzle 1) + 35 (puzzle 2b) + 70 (time bonus, 7 minutes)"."""
    working = result.working(paper)
    terms = [
        (points, f"puzzle {part.label}")
        for part in result.round.parts
        if (points := result.part_points(paper, part))
    ]
    terms += [
        (working.earned * (paper.status is Status.TOTAL), "entered as a total"),
        (working.penalty, "wrong answers"),
        (working.forfeit, "the puzzle with a minor mistake"),
        (
            working.bonus,
            f"time bonus, {counted(paper.minutes_left, 'minute')}{', reduced' * paper.minor_mistake}",
        ),
        (working.adjustment, paper.adjustment.reason if paper.adjustment else ""),
    ]
    text = " ".join(
        f"{'+' if points > 0 else '−'} {show_points(abs(points))} ({what})"
        for points, what in terms
        if points
    )
    floor = ", since a paper never goes below 0" * (sum(points for points, _ in terms) != working.score)
    return f"{text.removeprefix('+ ') or 'No points'} = {show_points(working.score)}{floor}"


def _round(results: Results, result: RoundResult, who: str, dropped: frozenset[str]) -> Reason:
    paper, rules = result.pile.get(who), results.event.rules
    if paper is None or paper.status is Status.SAT_OUT:
        return Reason(result.round.name, "Sat out." if paper else "No paper.")
    text = f"{score_working(result, paper)}." if paper.solved else "Absent, which counts 0."
    if paper.solved and rules.scoring != SUM:
        score, scale = result.scores[who], f" × {show_points(rules.scale)}" * (rules.scale != ONE)
        share = f"{show_points(score)} ÷ {show_points(result.best)}{scale}" if result.best else "this counts"
        text += f"\nThe best score is {show_points(result.best)}: {share} → {results.shown_tournament_score(result, score)}."
    return Reason(
        result.round.name,
        text + f" Dropped: not among their best {rules.best_rounds}." * (result.round.id in dropped),
    )


def _total(results: Results, standing: Standing) -> Reason:
    who, rules = standing.competitor.id, results.event.rules
    counting = [r for r in results.individual if who in r.scores and r.round.id not in standing.dropped]
    terms = " + ".join(results.shown_tournament_score(result, result.scores[who]) for result in counting)
    exact = f"\nThe sum is of the exact shares, and only then rounded. To 9 decimals it is {show_rounded(standing.total, 9)}."
    return Reason(
        "Total",
        f"{terms or 0} = {standing.shown_total}"
        + exact
        * (
            rules.scoring != SUM
            and not rules.round_each_round
            and standing.total != Fraction(standing.shown_total)
        ),
    )


def _counted_ahead(standing: Standing, noun: str) -> str:
    ahead = (standing.rank or 1) - 1
    return f"{standing.rank}, with {counted(ahead, noun) if ahead else 'nobody'} ahead."


def _place(results: Results, standing: Standing) -> Iterator[Reason]:
    who = standing.competitor
    if standing.rank is None:
        yield Reason("Rank", "None: disqualified.")
        return
    yield Reason("Rank", _counted_ahead(standing, "competitor"))
    ranked = [s for s in results.standings if s.rank and s is not standing]
    if level := [s.competitor.name for s in ranked if s.rank == standing.rank]:
        yield Reason("Level with", f"{listed(level)}: the same total, and no rule parts them.")
    for other in [s for s in ranked if (s.rank or 0) < standing.rank][-1:]:
        yield Reason("Behind", f"{other.competitor.name}: {_what_parts(results, other, standing)}.")
    for other in [s for s in ranked if (s.rank or 0) > standing.rank][:1]:
        yield Reason("Ahead of", f"{other.competitor.name}: {_what_parts(results, standing, other)}.")
    for title, standings in results.prize_lists[1:]:
        yield from (Reason(title, f"Rank {s.rank}.") for s in standings if s.competitor.id == who.id)
    for team in (s for s in results.team_standings if s.competitor.id == team_id(who.team)):
        yield Reason(str(team.competitor), f"Rank {team.rank}.")


def _what_parts(results: Results, higher: Standing, lower: Standing) -> str:
    one, other = (results.keys_on_points[s.competitor.id] for s in (higher, lower))
    totals = f"{higher.shown_total} against {lower.shown_total}"
    if one <= other:
        return f"{totals} on points, and the play-off or jury set the order"
    at = next(at for at in range(len(one)) if one[at] != other[at])
    if at == 0:
        return totals
    tie_break = results.event.rules.tie_breaks[at - 1]
    values = " against ".join(_measured(results, tie_break, key[at]) for key in (one, other))
    return f"both have {higher.shown_total}, and the tie-break “{tie_break_name(tie_break)}” gives {values}"


def _measured(results: Results, tie_break: str, value: int) -> str:
    if value == NO_PAPER or tie_break == "round-wins":
        return "no paper" if value == NO_PAPER else str(value)
    if results.event.rules.scoring == SUM or tie_break not in ("best-round", "without-bonus"):
        return show_points(value)
    totals = (
        without_bonuses(results.event, results.individual) if tie_break == "without-bonus" else results.totals
    )
    return show_rounded(Fraction(value, totals.denominator), results.event.rules.decimals + 3)
