"""Whether a printed results sheet still matches, and what has changed on it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ..domain.basis import Basis
from ..domain.event import Event
from ..domain.phrases import Phrase, phrase
from ..domain.points import show_points
from ..domain.printouts import PrintedResult, Printout, Recipe, Request
from ..domain.refusal import Refusal, listed
from ..domain.rules import SUM, TIME_LEFT, Rules
from ..domain.stamps import digest
from ..language import ENGLISH, local_number, speaking, tr, tr_count
from ..scoring.interim import results_after
from ..scoring.play_off import play_offs
from ..scoring.results import Ranking, Results, Standing
from .awards import outcomes
from .causes import narrow_causes, wide_causes
from .english_digest import english_digest


@dataclass(frozen=True)
class Content:
    """What a sheet shows, in no language."""

    lines: dict[str, PrintedResult]
    digest: str
    final: bool
    recipe: Recipe = Recipe.VALUES


@dataclass(frozen=True)
class OnTheWall:
    printout: Printout
    title: str
    changes: str  # empty while it still matches

    @property
    def id(self) -> str:
        return self.printout.id


_Shown = tuple[
    dict[str, PrintedResult], list[object]
]  # each entrant's line, and whatever else is on the sheet
_OF_ONE_ROUND = ("round", "slips")
_TITLES = {
    "play-off": "play-off",
    "teams": "team-standings",
    "countries": "best-of-each-country",
    "announcer": "announcer's-list",
}


def content(results: Results, request: Request) -> Content:
    """The digest covers all that the sheet shows, without the cost of laying it out."""
    event, of_round = results.event, request.kind in _OF_ONE_ROUND
    lines, more = _round(results, request) if of_round else _ranking(results, request)
    final = results.is_final(request.round_id if of_round else "") and request.kind != "play-off"
    last = last_printed(event).get(request)
    if last and last.recipe is Recipe.ENGLISH_TEXT and _old_printout_matches(results, last):
        return Content(lines, last.digest, final, last.recipe)
    people = list(map(event.competitor, sorted(lines)))
    more += [(who.number, who.name, who.country, who.participation) for who in people]
    more += [(who.official, who.team) for who in people if not of_round]
    more += [who.latin_name for who in people if request.kind == "announcer"]
    # What follows is added only where it is used, so that the digests of older sheets still hold.
    more += [each for who in people if any(each := (who.code, who.club, event.division_of(who.id)))]
    return Content(
        lines, digest([sorted(lines.items()), more, final, event.name, _stated(event.rules)]), final
    )


def _stated(rules: Rules) -> list[object]:
    """Those that a sheet states."""
    share = [] if rules.scoring == SUM else [rules.scale, rules.decimals if rules.round_each_round else None]
    later = rules.divisions, rules.team_best, rules.team_tie_breaks
    return [*share, rules.best_rounds, rules.tie_breaks, *(later if any(later) else ())]


def _old_printout_matches(results: Results, printout: Printout) -> bool:
    """One without a basis is from the first file format, in which every team counted as official."""
    event, readings = results.event, [results]
    if event.ceremony and printout.request.kind == "announcer":
        return False
    if event.rules.has_contest_rules or any(who.code or who.club for who in event.roster):
        return False  # its recipe is blind to these, and the sheet was printed without them
    if printout.basis is None and event.unofficial_teams:
        readings.append(Results(replace(event, official_teams=dict.fromkeys(event.teams, True)), results))
    return any(printout.digest == english_digest(each, printout.request) for each in readings)


def basis(results: Results, request: Request) -> Basis:
    if request.kind in _OF_ONE_ROUND:
        return results.basis(request.round_id)
    return results_after(results, request.round_id).basis()


def _round(results: Results, request: Request) -> _Shown:
    result = results.rounds[request.round_id]
    lines = {
        who: PrintedResult(show_points(score), result.ranks.get(who)) for who, score in result.scores.items()
    }
    missing = len(results.progress(request.round_id).missing)
    return lines, [
        result.round.name,
        result.marks_digest if request.details else "",
        result.no_booklets,
        missing,
    ]


def _ranking(whole: Results, request: Request) -> _Shown:
    results = results_after(whole, request.round_id)
    if request.kind in ("announcer", "countries"):
        lists, more = _prizes(results, request)
        more += [[(s.competitor.id, s.rank) for s in standings] for standings in lists]
    elif request.kind == "play-off":
        return _play_off(results)
    else:
        teams = request.kind == "teams"
        lists = [results.team_standings if teams else results.in_category(request.category)]
        rounds = results.rounds.values() if teams else results.individual
        more = [(result.round.name, result.digest, result.no_booklets) for result in rounds]
        more += [(who.name, who.team) for who in results.event.roster if teams]
        more += [results.teams.counting] if teams and results.event.rules.team_best else []
        more += [sorted(results.times_left.items())] if TIME_LEFT in results.event.rules.tie_breaks else []
    standings = [standing for each in reversed(lists) for standing in each]
    more += [standing.deciding_rule for standing in standings]
    return {s.competitor.id: PrintedResult(s.shown_total, s.rank) for s in standings}, more


def _play_off(results: Results) -> _Shown:
    """Its ranks are the starting order, which the finishing order leaves alone."""
    starts = [pair for play_off in play_offs(results) for pair in enumerate(play_off.finalists, 1)]
    lines = {each.standing.competitor.id: PrintedResult(each.standing.shown_total, at) for at, each in starts}
    return lines, [[each.delay for _, each in starts], results.event.rules.play_off_starts]


def _prizes(results: Results, request: Request) -> tuple[list[list[Standing]], list[object]]:
    """Only the places that are read out, so that a change far down the field spoils no announcer's list."""
    if request.kind == "countries":
        return [results.best_of_each_country], []
    event = results.event
    with speaking(ENGLISH):
        decided = outcomes(results, request.top)[::-1]
    lists = [
        [p.standing for p in each.prizes if event.has_entrant(p.standing.competitor.id)] for each in decided
    ]
    said = [(each.title, each.award.sponsor, each.award.other_winner) for each in decided if each.prizes]
    return [each for each in lists if each], [said, [[s.shown_total for s in each] for each in lists if each]]


def last_printed(event: Event) -> dict[Request, Printout]:
    printouts = sorted(event.printouts.values(), key=lambda p: (p.version, p.printed.revision, p.id))
    return {printout.request: printout for printout in printouts}


def version(event: Event, request: Request, now: Content) -> int:
    """That of the last printout while the sheet is the same, and otherwise the next."""
    last = last_printed(event).get(request)
    if last is None:
        return 1
    return last.version if last.digest == now.digest else last.version + 1


def title(event: Event, request: Request) -> str:
    """A phrase, so that the history can say in any language what was printed."""
    round_name = event.round(request.round_id).name if request.round_id else ""
    if request.kind == "slips":
        return phrase("slips", round=round_name)
    if request.kind == "round":
        return round_name if request.details else phrase("scores-only", round=round_name)
    whole: Phrase = phrase(_TITLES.get(request.kind, "standings"))
    if category := request.category:
        official = category == Ranking.OFFICIAL and category not in event.categories
        whole = phrase("in-category", title=whole, category=phrase("official") if official else category)
    return phrase("after-round", title=whole, round=round_name) if round_name else whole


def on_the_wall(results: Results) -> list[OnTheWall]:
    sheets = []
    for request, printout in last_printed(results.event).items():
        if printout.digest and (not request.round_id or results.event.has_round(request.round_id)):
            try:
                changes = _changes(results, printout, content(results, request))
            except Refusal:  # its category has emptied
                continue
            sheets.append(OnTheWall(printout, title(results.event, request), changes))
    return sorted(sheets, key=lambda sheet: (not sheet.changes, -sheet.printout.printed.revision))


def _changes(results: Results, printout: Printout, now: Content) -> str:
    """The cause where one change has moved many lines, and otherwise the lines that have changed."""
    if printout.digest == now.digest:
        return ""
    event, clauses = results.event, []
    if now.final != printout.final:
        clauses.append(tr("now final") if now.final else tr("no longer final"))
    bases = (printout.basis, basis(results, printout.request)) if printout.basis else None
    wide, narrow = (wide_causes(event, *bases), narrow_causes(event, *bases)) if bases else ([], [])
    clauses += wide or _changed_lines(event, printout.lines, now.lines) or narrow
    return "; ".join(clauses) or tr("a name, a mark or a rule has changed, but no total or rank")


def _in_words(line: PrintedResult) -> str:
    return tr("{score}, rank {rank}", score=local_number(line.score), rank=line.rank or "–")


def _changed_lines(
    event: Event, old: Mapping[str, PrintedResult], new: Mapping[str, PrintedResult]
) -> list[str]:
    added, gone = new.keys() - old.keys(), old.keys() - new.keys()
    differing = [who for who in new if who in old and old[who] != new[who]]
    rescored = [who for who in differing if old[who].score != new[who].score]
    # Those who were only passed by someone else are named when nothing else explains it.
    named = [
        tr(
            "{name} (was {old}; now {new})",
            name=event.competitor(who).name,
            old=_in_words(old[who]),
            new=_in_words(new[who]),
        )
        for who in (rescored if rescored or added or gone else differing)
    ]
    pieces = [
        tr_count("{n} line added", "{n} lines added", len(added)) if added else "",
        tr_count("{n} line gone", "{n} lines gone", len(gone)) if gone else "",
        listed(named, 2),
    ]
    return list(filter(None, pieces))
