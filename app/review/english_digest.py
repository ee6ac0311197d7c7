"""The digest of a printed sheet as formats tallyroom_1 and tallyroom_2 made it, from the sheet's English text.

It is only used to tell whether a sheet that was printed then still matches. Nothing here may change, or be translated.
"""

from ..domain.papers import Adjustment
from ..domain.points import show_points
from ..domain.printouts import Request
from ..domain.rules import SUM, Rules
from ..domain.stamps import digest
from ..scoring.interim import results_after
from ..scoring.results import Results, Standing
from ..scoring.rounds import RoundResult

_Shown = tuple[dict[str, str], list[object]]  # each entrant's line, and whatever else is on the sheet
_TIE_BREAKS = {
    "without-bonus": "score without bonuses",
    "last-round": "last round",
    "round-wins": "most round wins",
    "best-round": "best single round",
}


def english_digest(results: Results, request: Request) -> str:
    event, of_round = results.event, request.kind in ("round", "slips")
    lines, more = _round(results, request) if of_round else _ranking(results, request)
    final = results.is_final(request.round_id if of_round else "")
    people = [
        (
            who.number,
            who.name,
            who.country,
            who.participation,
            *([] if of_round else [who.official, who.team]),
        )
        for who in map(event.competitor, sorted(lines))
    ]
    return digest([sorted(lines.items()), people, more, final, event.name, _rules(event.rules)])


def _tie_break(key: str) -> str:
    return _TIE_BREAKS.get(key) or (f"round {int(key[6:])}" if key.startswith("round:") else key)


def _rules(rules: Rules) -> str:
    rounded = f", rounded to {rules.decimals} decimals" if rules.round_each_round else ""
    share = f"Each round's best score is worth {show_points(rules.scale)}, and every other its share of that{rounded}."
    text = "The total is the sum of the puzzle scores." if rules.scoring == SUM else share
    if kept := rules.best_rounds:
        text += f" The best {kept} rounds count." if kept > 1 else " The best round counts."
    return text + (f" Ties: {', then '.join(map(_tie_break, rules.tie_breaks))}." if rules.tie_breaks else "")


def _round(results: Results, request: Request) -> _Shown:
    result = results.rounds[request.round_id]
    lines = {
        who: f"{show_points(score)}, rank {result.ranks.get(who, '–')}"
        for who, score in result.scores.items()
    }
    missing = len(results.progress(request.round_id).missing)
    return lines, [result.round.name, _marks(result) if request.details else "", result.no_booklets, missing]


def _adjustment(made: Adjustment | None) -> str:
    return f"{'+' if made.points > 0 else ''}{show_points(made.points)} ({made.reason})" if made else "None"


def _marks(result: RoundResult) -> str:
    parts = result.round.parts
    terms = [(f"{part.label} {part.title}", repr(part.kind), part.puzzle.void) for part in parts]
    papers = [
        (
            who,
            p.status,
            [p.marks.get(part.key) for part in parts],
            p.total,
            p.minutes_left,
            p.minor_mistake,
            _adjustment(p.adjustment),
        )
        for who, p in sorted(result.pile.items())
    ]
    return digest([terms, papers])


def _ranking(whole: Results, request: Request) -> _Shown:
    results = results_after(whole, request.round_id)
    if request.kind in ("announcer", "countries"):
        lists = _prizes(results, request)
        more: list[object] = [[(s.competitor.id, s.rank) for s in standings] for standings in lists]
    else:
        teams = request.kind == "teams"
        lists = [results.team_standings if teams else results.in_category(request.category)]
        rounds = results.rounds.values() if teams else results.individual
        more = [(result.round.name, result.digest, result.no_booklets) for result in rounds]
        more += [(who.name, who.team) for who in results.event.roster if teams]
    standings = [standing for each in reversed(lists) for standing in each]
    more += [_tie_break(standing.deciding_rule) for standing in standings]
    return {s.competitor.id: f"{s.shown_total}, rank {s.rank or '–'}" for s in standings}, more


def _prizes(results: Results, request: Request) -> list[list[Standing]]:
    if request.kind == "countries":
        return [results.best_of_each_country]
    rules = results.event.rules
    lists = [
        [s for s in standings if s.rank and s.rank <= (rules.prize_places if at else request.top)]
        for at, (_, standings) in enumerate(results.podium_first)
    ]
    return [*lists, results.best_of_each_country] if rules.best_of_country else lists
