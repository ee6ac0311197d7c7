"""The one list of what stands between an event and its final results.

Whatever makes a mark, a check or a final result doubtful is a task here, which names the cause and leads to the fix. Tasks
follow from what is stored, so they are the same whether a form, an import, a script, an undo or a merge brought it about.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from ..domain.competitors import Competitor
from ..domain.consistency import paper_problem, tie_break_problem
from ..domain.event import Event
from ..domain.papers import cover_sum
from ..domain.points import show_points
from ..domain.protests import Ruling
from ..domain.refusal import counted, listed, quoted
from ..domain.stamps import digest
from ..scoring.results import Results
from ..scoring.rounds import RoundResult
from .causes import why_not_final
from .conflicts import Conflict, conflicts, doubled_people
from .doubles import TwoSpellings, namesakes, two_spellings
from .outliers import Cause, outliers
from .printouts import on_the_wall


class Fix(Enum):
    """Where a task is dealt with. The list is in this order."""

    CONFLICT = auto()
    FINALISE = auto()
    PROTEST = auto()
    ANSWER_KEY = auto()
    PAPER = auto()
    SHIFT = auto()
    PUZZLES = auto()
    RULES = auto()
    SPELLING = auto()
    NAMESAKE = auto()
    COMPETITOR = auto()
    REOPEN = auto()
    PILE = auto()
    CHECK = auto()
    PRINT = auto()
    LOOK = auto()  # a paper that may well be right


_OUTLAST_FINALISING = (Fix.CONFLICT, Fix.PROTEST, Fix.PRINT, Fix.REOPEN)


@dataclass(frozen=True)
class Task:
    fix: Fix
    topic: str
    text: str
    round_id: str = ""
    entrant_id: str = ""
    conflict: Conflict | None = None
    spellings: TwoSpellings | None = None
    puzzle_id: str = ""
    other_entrant_id: str = ""
    # A digest of the values that it is about, under which it can be accepted. Without one, it has to be put right.
    key: str = ""

    def __str__(self) -> str:
        return f"{self.topic}: {self.text}"


def tasks(results: Results, drafts: Iterable[tuple[str, str]] = ()) -> list[Task]:
    """`drafts` are this laptop's, each as a round and an entrant."""
    event = results.event
    in_conflict = conflicts(event)
    found = [
        *(Task(Fix.CONFLICT, "Conflict", f"{c.title}.", c.round_id, conflict=c) for c in in_conflict),
        *_broken_locks(results),
        *_late_entrants(results),
        *_open_protests(results),
        *_protests_without_a_paper(event),
        *(Task(Fix.PAPER, "Draft", f"{event.whose(*draft)} is half entered.", *draft) for draft in drafts),
        *(task for result in results.rounds.values() for task in _of_round(results, result)),
        *_unusual_scores(results),
        *_doubles(event, doubled_people(in_conflict)),
        *_numbers_of_rounds(results),
        *_outsiders_in_play_off(results),
        *(Task(Fix.RULES, "Rules", problem) for problem in [tie_break_problem(event)] if problem),
        *(
            Task(Fix.PRINT, "Stale printout", f"{sheet.title}: {sheet.changes}.")
            for sheet in on_the_wall(results)
            if sheet.changes
        ),
    ]
    # Whoever finalised a round has accepted what was open in it.
    final = {id_ for id_ in ("", *results.rounds) if results.is_final(id_)}
    open_ = [t for t in found if t.round_id not in final or t.fix in _OUTLAST_FINALISING]
    return sorted((task for task in open_ if task.key not in event.accepted), key=lambda task: task.fix.value)


def _broken_locks(results: Results) -> Iterator[Task]:
    event = results.event
    for round_id, name in ("", "The event"), *((round_.id, round_.name) for round_ in event.rounds):
        if (round_id or event.id) in event.locks and not results.is_final(round_id):
            text = f"{name} has changed since it was finalised ({why_not_final(results, round_id)})."
            yield Task(Fix.FINALISE, "No longer final", text, round_id)


def _late_entrants(results: Results) -> Iterator[Task]:
    """A final round's table stays as it is, so nothing else would say that they have no paper in it."""
    rounds_of = defaultdict(list)
    for round_ in results.event.rounds if not results.is_final() else ():
        for who in results.too_late_for(round_.id) if round_.id in results.event.locks else ():
            rounds_of[who].append(round_)
    for who, rounds in rounds_of.items():
        names = listed([round_.name for round_ in rounds])
        text = f"{who} came after these were finalised, and has no score in them: {names}. To enter a paper, reopen its round."
        yield Task(Fix.REOPEN, "Late entrant", text, rounds[0].id, who.id, key=digest(["late", who.id]))


def _open_protests(results: Results) -> Iterator[Task]:
    for protest in results.event.protests_in_force:
        if protest.ruling is Ruling.OPEN:
            about = protest.round_id, protest.entrant_id
            yield Task(
                Fix.PROTEST, "Open protest", f"{results.event.whose(*about)}: {quoted(protest.claim)}", *about
            )


def _protests_without_a_paper(event: Event) -> Iterator[Task]:
    """One laptop can log a protest for someone whom another has removed, or merged into another entry."""
    in_force = {protest.id for protest in event.protests_in_force}
    for protest in event.protests.values():
        if protest.ruling is Ruling.OPEN and protest.id not in in_force:
            whose = event.whose(protest.round_id, protest.entrant_id)
            text = f"{quoted(protest.claim)} was logged for {whose}. Log it again for the right paper, and accept this."
            yield Task(Fix.PROTEST, "Protest without a paper", text, key=digest(["protest", protest.id]))


def _of_round(results: Results, result: RoundResult) -> Iterator[Task]:
    round_ = result.round
    for who in sorted(
        result.flagged | result.unfinished | result.impossible | result.shifted | result.outdated_totals,
        key=lambda id_: results.event.competitor(id_).number,
    ):
        yield from _of_paper(results, result, who)
    yield from _changed_answer_keys(result)
    for text in round_.warnings:
        sums = (
            digest(["sum", round_.id, round_.listed_total, round_.stated_total])
            if text == round_.sum_warning
            else ""
        )
        yield Task(Fix.PUZZLES, "Puzzle list", f"{round_.name}: {text}", round_.id, key=sums)
    if missing := results.progress(round_.id).missing:
        text = f"{round_.name} lacks {len(missing):,}: {listed([str(who) for who in missing], 3)}."
        yield Task(
            Fix.PILE, "Missing papers", text if result.scores else f"{round_.name} has none yet.", round_.id
        )
    if results.event.rules.second_check and (unchecked := result.solved - len(result.checked)):
        yield Task(Fix.CHECK, "Not checked", f"{counted(unchecked, 'paper')} of {round_.name}.", round_.id)


def _changed_answer_keys(result: RoundResult) -> Iterator[Task]:
    for puzzle in result.round.puzzles if result.to_look_at_again else ():
        affected = [
            (result.pile[who], part)
            for who, parts in result.to_look_at_again.items()
            for part in parts
            if part.puzzle is puzzle
        ]
        if affected:
            keys = {
                f"{part} went from {' or '.join(paper.judged_against(part))} to {' or '.join(part.kind.accepted_answers)}"
                for paper, part in affected
            }
            papers = len({paper.id for paper, _ in affected})
            text = f"{result.round.name}: the key of {listed(sorted(keys), 2)}. Papers to be looked at again: {papers:,}."
            yield Task(Fix.ANSWER_KEY, "Answer key changed", text, result.round.id, puzzle_id=puzzle.id)


def _of_paper(results: Results, result: RoundResult, who: str) -> Iterator[Task]:
    round_, paper, whose = result.round, result.pile[who], results.event.whose(result.round.id, who)
    if who in result.impossible:
        yield Task(Fix.PAPER, "Impossible mark", paper_problem(results.event, round_, paper), round_.id, who)
    if who in result.unfinished:
        labels = listed([part.label for part in paper.unmarked(round_)], 8)
        yield Task(Fix.PAPER, "Not marked yet", f"{whose}: {labels}.", round_.id, who)
    if who in result.outdated_totals:
        text = f"{whose} was entered as one total before a puzzle's points or key changed. Add it up again."
        key = digest(["outdated total", paper.id, paper.digest, result.puzzles_digest])
        yield Task(Fix.PAPER, "Total not rescored", text, round_.id, who, key=key)
    if who in result.flagged:
        marks, cover = show_points(cover_sum(round_, paper.marks)), show_points(paper.total or 0)
        yield Task(
            Fix.PAPER,
            "Total differs",
            f"{whose}: the marks add up to {marks}, the cover says {cover}.",
            round_.id,
            who,
            key=digest(["total", paper.id, paper.digest, marks]),
        )
    elif who in result.shifted:
        first = round_.part(paper.shifted_from) or next(iter(round_.parts), None)
        text = f"{whose}: a key may have been doubled or dropped. Check the marks from {first.label if first else 1} on."
        yield Task(Fix.SHIFT, "Marks may be shifted", text, round_.id, who)


def _unusual_scores(results: Results) -> Iterator[Task]:
    for odd in outliers(results):
        about = odd.round_id, odd.entrant_id
        scores = f"{show_points(odd.score)}, where about {show_points(odd.usual)} would be usual for them"
        if odd.cause is Cause.SWAP:
            guess = (
                f"It may have been swapped with the paper of {results.event.competitor(odd.swapped_with)}."
            )
        else:
            guess = (
                "A digit may be missing."
                if odd.cause is Cause.LOST_DIGIT
                else "It may have a digit too many."
            )
        text = f"{results.event.whose(*about)}: {scores}. {guess}"
        yield Task(Fix.LOOK, "Unusual score", text, *about, key=digest(["unusual", *about, odd.score]))


def _doubles(event: Event, in_conflict: set[str]) -> Iterator[Task]:
    for found in two_spellings(event):
        text = (
            f"These count apart, and may be one {found.group}: {listed(list(map(quoted, found.spellings)))}."
        )
        yield Task(
            Fix.SPELLING,
            "Two spellings",
            text,
            spellings=found,
            key=digest(["spelling", sorted(found.spellings)]),
        )
    for people in namesakes(event):
        ids = [who.id for who in people]
        if in_conflict.issuperset(ids):
            continue
        text = f"These have one name, and may be one person: {listed(list(map(str, people)))}."
        yield Task(
            Fix.NAMESAKE,
            "Same name",
            text,
            entrant_id=ids[-1],
            other_entrant_id=ids[0],
            key=digest(["name", sorted(ids)]),
        )


def _outsiders_in_play_off(results: Results) -> Iterator[Task]:
    """A late paper or a protest can put someone among the finalists. The unofficial stand there as a rule."""
    event = results.event
    keys = results.keys_on_points if event.play_off else {}
    if not (played := sorted(keys[who] for who in event.play_off if who in keys)):
        return
    for who in (each for each in event.roster if each.official and each.id not in event.play_off):
        if who.id in keys and played[0] < keys[who.id] < played[-1]:
            text = f"{who} is not in the play-off order, but on points stands among those who are."
            yield Task(Fix.RULES, "Play-off", text, key=digest(["play-off", who.id, event.play_off]))


def _numbers_of_rounds(results: Results) -> Iterator[Task]:
    each = results.event.rules.rounds_each

    def task(topic: str, who: Competitor, problem: str) -> Task:
        return Task(
            Fix.COMPETITOR,
            topic,
            f"{who} {problem}.",
            entrant_id=who.id,
            key=digest(["rounds", who.id, results.paper_counts[who.id], each]),
        )

    for who in results.with_too_many_papers():
        yield task(
            "Too many rounds", who, f"has {results.paper_counts[who.id]} papers, and everyone solves {each}"
        )
    for who in results.with_too_few_papers():
        yield task("Too few rounds", who, f"sits out too many to solve {each}")
