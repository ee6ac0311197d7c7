"""Why this rank: the working from marks to place, to settle an argument at the desk."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from ..domain import marks
from ..domain.competitors import Competitor
from ..domain.finish import duration_text
from ..domain.identity import team_id
from ..domain.kinds import ShareOfBest
from ..domain.papers import Paper, Status
from ..domain.points import ONE, Points, local_points, show_rounded
from ..domain.refusal import listed
from ..domain.rounds import ListedPart
from ..domain.rules import SUM, TIME_LEFT, tie_break_name
from ..language import local_number, tr, tr_count
from ..scoring.play_off import play_offs
from ..scoring.results import Results, Standing, ranking_title
from ..scoring.rounds import RoundResult
from ..scoring.standing import by_division
from ..scoring.tie_breaks import NO_PAPER, without_bonuses
from .category_tasks import why_unranked


@dataclass(frozen=True, slots=True)
class Reason:
    heading: str
    text: str


def why_this_rank(results: Results, entrant_id: str) -> list[Reason]:
    if entrant_id in results.event.teams:
        return list(_for_team(results, results.event.teams[entrant_id]))
    standing = results.standing_of(entrant_id)
    return [
        Reason(tr("Rules"), str(results.event.rules)),
        *([Reason(tr("Division"), standing.division)] if standing.division else []),
        *(
            _round(results, result, entrant_id, standing.dropped)
            for result in results.rounds_of(standing.division)
        ),
        _total(results, standing),
        *_place(results, standing),
    ]


def _addition(terms: Iterable[str], standing: Standing) -> str:
    return local_number(f"{' + '.join(terms) or 0} = {standing.shown_total}")


def _for_team(results: Results, team: Competitor) -> Iterator[Reason]:
    event, terms = results.event, []
    adds_up = tr("A team has its members' totals, and its own papers in team rounds.")
    yield Reason(tr("Rules"), f"{adds_up} {event.rules.about_teams}".strip())
    for member in event.members(team):
        total = results.standing_of(member.id).shown_total
        if member.disqualified:
            yield Reason(member.name, tr("Disqualified: adds nothing."))
        elif member.id in results.teams.counting[team.id]:
            terms.append(total)
            yield Reason(member.name, local_number(total))
        else:
            dropped = tr("Dropped: not among their best {count}.", count=event.rules.team_best)
            yield Reason(member.name, f"[{local_number(total)}]  {dropped}")
    for result in (r for r in results.rounds.values() if r.round.team and event.takes_part(team.id, r.round)):
        yield _round(results, result, team.id, frozenset())
        if team.id in result.scores:
            terms.append(results.counts_for(result, team.id))
    standing = next(s for s in results.team_standings if s.competitor.id == team.id)
    yield Reason(tr("Total"), _addition(terms, standing))
    yield _rank(standing.rank or 1, of_team=True)
    yield from _neighbours(results, standing, results.team_standings if event.rules.team_tie_breaks else [])


def score_working(result: RoundResult, paper: Paper) -> str:
    """Such as "30 (puzzle 1) + 35 (puzzle 2b) + 70 (time bonus, 7 minutes) = 135"."""
    terms, score = _terms_of_score(result, paper), result.working(paper).score
    text = " ".join(
        f"{'+' if points > 0 else '−'} {local_points(abs(points))} ({what})" for points, what in terms
    )
    working = f"{text.removeprefix('+ ') or tr('No points')} = {local_points(score)}"
    if sum(points for points, _ in terms) != score:
        return tr("{working}, since a paper never goes below 0", working=working)
    return working


def dropped_in_words(result: RoundResult, paper: Paper) -> str:
    dropped = result.dropped_puzzles(paper)
    return tr_count(
        "dropped: puzzle {labels}",
        "dropped: puzzles {labels}",
        len(dropped),
        labels=listed(result.round.labels_of(dropped), 20),
    )


def _bonus_in_words(result: RoundResult, paper: Paper) -> str:
    rule, minutes = result.round.bonus, paper.minutes_left
    if rule and rule.by_place:
        return tr(
            "bonus for place {place} in the finishing order, {time_left}",
            place=1 + result.for_division_of(paper.entrant_id).earlier_finishes(paper),
            time_left=paper.handed_in,
        )
    if _bonus_names_time_left(result, paper):
        return tr("time bonus, {time_left}", time_left=paper.handed_in)
    if paper.minor_mistake:
        return tr_count("time bonus, {n} minute, reduced", "time bonus, {n} minutes, reduced", minutes)
    return tr_count("time bonus, {n} minute", "time bonus, {n} minutes", minutes)


def _bonus_names_time_left(result: RoundResult, paper: Paper) -> bool:
    rule = result.round.bonus
    return bool(rule and (rule.counts_seconds or rule.per_error) and result.working(paper).bonus)


def _part_in_words(result: RoundResult, paper: Paper, part: ListedPart) -> str:
    if isinstance(part.kind, ShareOfBest) and result.part_points(paper, part):
        rivals = result.for_division_of(paper.entrant_id).marks_seen(part)
        return tr(
            "puzzle {label}: {value}, where the best is {best}",
            label=part.label,
            value=local_points(marks.figure(paper.marks[part.key])),
            best=local_points(marks.figure(part.kind.best_first(rivals)[0])),
        )
    return tr("puzzle {label}", label=part.label)


def _terms_of_score(result: RoundResult, paper: Paper) -> list[tuple[Points, str]]:
    working = result.working(paper)
    terms = [
        *(
            (result.part_points(paper, part), _part_in_words(result, paper, part))
            for part in result.round.parts
        ),
        (working.earned if paper.status is Status.TOTAL else 0, tr("entered as a total")),
        (working.penalty, tr("wrong answers")),
        (working.forfeit, tr("the puzzle with a minor mistake")),
        (working.dropped, dropped_in_words(result, paper)),
        (working.bonus, _bonus_in_words(result, paper)),
        (working.adjustment, paper.adjustment.reason if paper.adjustment else ""),
    ]
    return [(points, what) for points, what in terms if points]


def _round(results: Results, result: RoundResult, who: str, dropped: frozenset[str]) -> Reason:
    paper, rules = result.pile.get(who), results.event.rules
    if paper is None or paper.status is Status.SAT_OUT:
        return Reason(result.round.name, tr("Sat out.") if paper else tr("No paper."))
    text = (
        tr("{working}.", working=score_working(result, paper))
        if paper.solved
        else tr("Absent, which counts 0.")
    )
    if paper.time_left and rules.breaks_ties_by_time and not _bonus_names_time_left(result, paper):
        text += " " + tr("Time left: {time}.", time=duration_text(paper.time_left))
    if paper.solved and rules.scoring != SUM:
        text += "\n" + _share_of_best(results, result.for_division_of(who), result.scores[who])
    if result.round.id in dropped:
        text += " " + tr("Dropped: not among their best {count}.", count=rules.best_rounds)
    return Reason(result.round.name, text)


def _share_of_best(results: Results, result: RoundResult, score: Points) -> str:
    scale, best = results.event.rules.scale, local_points(result.best)
    share = local_number(results.shown_tournament_score(result, score))
    if not result.best:
        return tr("The best score is 0: this counts → {share}.", share=share)
    division = f"{local_points(score)} ÷ {best}" + (f" × {local_points(scale)}" if scale != ONE else "")
    return tr("The best score is {best}: {division} → {share}.", best=best, division=division, share=share)


def _total(results: Results, standing: Standing) -> Reason:
    who, rules = standing.competitor.id, results.event.rules
    counting = [r for r in results.individual if who in r.scores and r.round.id not in standing.dropped]
    text = _addition((results.counts_for(result, who) for result in counting), standing)
    if (
        rules.scoring != SUM
        and not rules.round_each_round
        and standing.total != Fraction(standing.shown_total)
    ):
        exact = local_number(show_rounded(standing.total, 9))
        text += "\n" + tr(
            "The sum is of the exact shares, and only then rounded. To 9 decimals it is {total}.", total=exact
        )
    return Reason(tr("Total"), text)


def _rank(rank: int, *, of_team: bool) -> Reason:
    if rank == 1:
        text = tr("1, with nobody ahead.")
    elif of_team:
        text = tr_count("{rank}, with {n} team ahead.", "{rank}, with {n} teams ahead.", rank - 1, rank=rank)
    else:
        text = tr_count(
            "{rank}, with {n} competitor ahead.", "{rank}, with {n} competitors ahead.", rank - 1, rank=rank
        )
    return Reason(tr("Rank"), text)


def _place(results: Results, standing: Standing) -> Iterator[Reason]:
    who = standing.competitor
    if standing.rank is None:
        yield Reason(
            tr("Rank"), tr("None: disqualified.") if who.disqualified else why_unranked(results.event, who)
        )
        return
    yield _rank(standing.rank, of_team=False)
    yield from _neighbours(results, standing, by_division(results.standings)[standing.division])
    for ranking, standings in results.prize_lists[1:]:
        for own in (s for s in standings if s.competitor.id == who.id):
            yield Reason(ranking_title(ranking), tr("Rank {rank}.", rank=own.rank))
    for team in (s for s in results.team_standings if s.competitor.id == team_id(who.team)):
        yield Reason(str(team.competitor), tr("Rank {rank}.", rank=team.rank))
    for finalist in (each for play_off in play_offs(results) for each in play_off.finalists):
        if finalist.standing.competitor.id == who.id:
            yield Reason(
                tr("Play-off"),
                tr("A finalist, with a delay of {delay}.", delay=duration_text(finalist.delay)),
            )


def _neighbours(results: Results, standing: Standing, field: list[Standing]) -> Iterator[Reason]:
    rank, others = standing.rank or 0, [s for s in field if s.rank and s is not standing]
    if level := [s.competitor.name for s in others if s.rank == rank]:
        yield Reason(
            tr("Level with"), tr("{names}: the same total, and no rule parts them.", names=listed(level))
        )
    for other in [s for s in others if (s.rank or 0) < rank][-1:]:
        yield Reason(tr("Behind"), f"{other.competitor.name}: {_what_separates(results, other, standing)}")
    for other in [s for s in others if (s.rank or 0) > rank][:1]:
        yield Reason(tr("Ahead of"), f"{other.competitor.name}: {_what_separates(results, standing, other)}")


def _what_separates(results: Results, higher: Standing, lower: Standing) -> str:
    of_teams, rules = higher.competitor.id in results.event.teams, results.event.rules
    keys = results.teams.keys if of_teams else results.keys_on_points
    one, other = (keys[s.competitor.id] for s in (higher, lower))
    totals = {"one": local_number(higher.shown_total), "other": local_number(lower.shown_total)}
    if one <= other:
        return tr("{one} against {other} on points, and the play-off or jury set the order.", **totals)
    at = next(at for at in range(len(one)) if one[at] != other[at])
    if at == 0:
        return tr("{one} against {other}.", **totals)
    tie_break = (rules.team_tie_breaks if of_teams else rules.tie_breaks)[at - 1]
    return tr(
        "both have {total}, and the tie-break “{tie_break}” gives {one} against {other}.",
        total=totals["one"],
        tie_break=tie_break_name(tie_break),
        one=_measured(results, tie_break, one[at], of_team=of_teams),
        other=_measured(results, tie_break, other[at], of_team=of_teams),
    )


def _measured(results: Results, tie_break: str, value: int, *, of_team: bool) -> str:
    rules = results.event.rules
    if value == NO_PAPER:
        return tr("no paper")
    if tie_break == "round-wins":
        return str(value)
    if tie_break == TIME_LEFT:
        return duration_text(value)
    if rules.scoring == SUM or not (of_team or tie_break in ("best-round", "without-bonus")):
        return local_points(value)
    rounds = list(results.rounds.values()) if of_team else results.individual
    totals = without_bonuses(results.event, rounds) if tie_break == "without-bonus" else results.totals
    return local_number(show_rounded(Fraction(value, totals.denominator), rules.decimals + 3))
