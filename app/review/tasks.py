"""The one list of what stands between an event and its final results.

Whatever makes a mark, a check or a final result doubtful is a task here, which names the cause and leads to the fix. Tasks
follow from what is stored, so they are the same whether a form, an import, a script, an undo or a merge brought it about.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ..domain.competitors import Competitor
from ..domain.consistency import paper_problem, rule_problems
from ..domain.event import Event
from ..domain.kinds import either_of
from ..domain.papers import cover_sum
from ..domain.phrases import Phrase, phrase, phrase_list, points_phrase
from ..domain.points import show_points
from ..domain.protests import Ruling
from ..domain.refusal import listed, quoted
from ..domain.rounds import Round
from ..domain.stamps import digest
from ..language import local_count, tr, tr_count
from ..scoring.results import Results
from ..scoring.rounds import RoundResult, faulty_puzzles
from .category_tasks import category_tasks
from .causes import why_not_final
from .conflicts import conflicts, doubled_people
from .doubles import namesakes, two_spellings
from .outliers import Cause, outliers
from .play_off_tasks import play_off_tasks
from .printouts import on_the_wall
from .task import Fix as Fix  # scripts find these two here
from .task import Task as Task

_OUTLAST_FINALISING = (Fix.CONFLICT, Fix.PROTEST, Fix.PRINT, Fix.REOPEN)


def tasks(results: Results, drafts: Iterable[tuple[str, str]] = ()) -> list[Task]:
    """`drafts` are this laptop's, each as a round and an entrant."""
    event = results.event
    in_conflict = conflicts(event)
    found = [
        *(
            Task(Fix.CONFLICT, tr("Conflict"), tr("{conflict}.", conflict=c.title), c.round_id, conflict=c)
            for c in in_conflict
        ),
        *_broken_locks(results),
        *_late_entrants(results),
        *_open_protests(results),
        *_protests_without_a_paper(event),
        *(
            Task(Fix.PAPER, tr("Draft"), tr("{paper} is half entered.", paper=event.whose(*draft)), *draft)
            for draft in drafts
        ),
        *(task for result in results.rounds.values() for task in _of_round(results, result)),
        *_unusual_scores(results),
        *_doubles(event, doubled_people(in_conflict)),
        *_numbers_of_rounds(results),
        *category_tasks(event),
        *play_off_tasks(results),
        *(Task(Fix.RULES, tr("Rules"), problem) for problem in rule_problems(event)),
        *(
            Task(
                Fix.PRINT,
                tr("Stale printout"),
                tr("{title}: {changes}.", title=sheet.title, changes=sheet.changes),
            )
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
    for round_id, name in ("", tr("The event")), *((round_.id, round_.name) for round_ in event.rounds):
        if (round_id or event.id) in event.locks and not results.is_final(round_id):
            text = tr(
                "{name} has changed since it was finalised ({cause}). Finalise it again, or reopen it to make changes.",
                name=name,
                cause=why_not_final(results, round_id),
            )
            yield Task(Fix.FINALISE, tr("No longer final"), text, round_id)


def _late_entrants(results: Results) -> Iterator[Task]:
    """A final round's table stays as it is, so nothing else would say that they have no paper in it."""
    rounds_of = defaultdict(list)
    for round_ in results.event.rounds if not results.is_final() else ():
        for who in results.too_late_for(round_.id) if round_.id in results.event.locks else ():
            rounds_of[who].append(round_)
    for who, rounds in rounds_of.items():
        text = phrase("late-entrant", who=who.title, rounds=phrase_list([round_.name for round_ in rounds]))
        yield Task(
            Fix.REOPEN, phrase("late-entrant-topic"), text, rounds[0].id, who.id, key=digest(["late", who.id])
        )


def _open_protests(results: Results) -> Iterator[Task]:
    for protest in results.event.protests_in_force:
        if protest.ruling is Ruling.OPEN:
            about = protest.round_id, protest.entrant_id
            yield Task(
                Fix.PROTEST,
                tr("Open protest"),
                f"{results.event.whose(*about)}: {quoted(protest.claim)}",
                *about,
            )


def _protests_without_a_paper(event: Event) -> Iterator[Task]:
    """One laptop can log a protest for someone whom another has removed, or merged into another entry."""
    in_force = {protest.id for protest in event.protests_in_force}
    for protest in event.protests.values():
        if protest.ruling is Ruling.OPEN and protest.id not in in_force:
            whose = event.whose(protest.round_id, protest.entrant_id)
            text = phrase("stray-protest", claim=phrase("quoted", text=protest.claim), paper=whose)
            yield Task(Fix.PROTEST, phrase("stray-protest-topic"), text, key=digest(["protest", protest.id]))


def _of_round(results: Results, result: RoundResult) -> Iterator[Task]:
    round_ = result.round
    for who in sorted(
        result.flagged | result.unfinished | result.impossible | result.shifted | result.outdated_totals,
        key=lambda id_: results.event.competitor(id_).list_order,
    ):
        yield from _of_paper(results, result, who)
    yield from _doubtful_errors(results.event, result)
    yield from _changed_answer_keys(result)
    yield from _of_puzzle_list(round_)
    if missing := results.progress(round_.id).missing:
        names = listed([str(who) for who in missing], 3)
        text = tr(
            "{round} lacks {count}: {names}.", round=round_.name, count=local_count(len(missing)), names=names
        )
        yield Task(
            Fix.PILE,
            tr("Missing papers"),
            text if result.scores else tr("{round} has none yet.", round=round_.name),
            round_.id,
        )
    if results.event.rules.second_check and (unchecked := result.solved - len(result.checked)):
        text = tr_count("{n} paper of {round}.", "{n} papers of {round}.", unchecked, round=round_.name)
        yield Task(Fix.CHECK, tr("Not checked"), text, round_.id)


def _doubtful_errors(event: Event, result: RoundResult) -> Iterator[Task]:
    """A protest, an import or a merge can change a paper's marks and leave its errors."""
    for who, paper in result.pile.items() if result.round.counts_errors else ():
        is_all_right = faulty_puzzles(result.round, paper) == []
        if paper.time_left and is_all_right == bool(paper.errors):
            whose = event.whose(result.round.id, who)
            text = phrase("errors-though-right" if is_all_right else "no-errors-though-wrong", paper=whose)
            key = digest(["errors", paper.id, paper.digest])
            yield Task(Fix.PAPER, phrase("errors-topic"), text, result.round.id, who, key=key)


def _of_puzzle_list(round_: Round) -> Iterator[Task]:
    topic, found, stated = phrase("wrong-sum-topic"), round_.listed_total, round_.stated_total or 0
    if round_.sum_warning:
        text = phrase(
            "wrong-sum", round=round_.name, listed=points_phrase(found), stated=points_phrase(stated)
        )
        yield Task(Fix.PUZZLES, topic, text, round_.id, key=digest(["sum", round_.id, found, stated]))
    for warning in round_.incomplete_warnings:
        yield Task(Fix.PUZZLES, topic, f"{round_.name}: {warning}", round_.id)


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
                tr("the solution of {part} was replaced", part=part)
                if paper.solution_has_changed(part)
                else tr(
                    "the key of {part} went from {old} to {new}",
                    part=part,
                    old=either_of(paper.judged_against(part)),
                    new=either_of(part.kind.accepted_answers),
                )
                for paper, part in affected
            }
            papers = len({paper.id for paper, _ in affected})
            text = tr(
                "{round}: {changes}. Papers to be looked at again: {count}.",
                round=result.round.name,
                changes=listed(sorted(keys), 2),
                count=local_count(papers),
            )
            yield Task(Fix.ANSWER_KEY, tr("Answer key changed"), text, result.round.id, puzzle_id=puzzle.id)


def _of_paper(results: Results, result: RoundResult, who: str) -> Iterator[Task]:
    round_, paper, whose = result.round, result.pile[who], results.event.whose(result.round.id, who)
    if who in result.impossible:
        yield Task(
            Fix.PAPER, tr("Impossible mark"), paper_problem(results.event, round_, paper), round_.id, who
        )
    if who in result.unfinished:
        labels = listed([part.label for part in paper.unmarked(round_)], 8)
        yield Task(
            Fix.PAPER,
            tr("Not marked yet"),
            tr("{paper}: {parts}.", paper=whose, parts=labels),
            round_.id,
            who,
        )
    if who in result.outdated_totals:
        key = digest(["outdated total", paper.id, paper.digest, result.puzzles_digest])
        yield Task(
            Fix.PAPER,
            phrase("outdated-total-topic"),
            phrase("outdated-total", paper=whose),
            round_.id,
            who,
            key=key,
        )
    if who in result.flagged:
        marks, cover = cover_sum(round_, paper.marks), paper.total or 0
        difference = phrase(
            "total-differs", paper=whose, marks=points_phrase(marks), cover=points_phrase(cover)
        )
        key = digest(["total", paper.id, paper.digest, show_points(marks)])
        yield Task(Fix.PAPER, phrase("total-differs-topic"), difference, round_.id, who, key=key)
    elif who in result.shifted:
        first = round_.part(paper.shifted_from) or next(iter(round_.parts), None)
        text = tr(
            "{paper}: a key may have been doubled or dropped. Check the marks from {label} on.",
            paper=whose,
            label=first.label if first else 1,
        )
        yield Task(Fix.SHIFT, tr("Marks may be shifted"), text, round_.id, who)


def _unusual_scores(results: Results) -> Iterator[Task]:
    for odd in outliers(results):
        about = odd.round_id, odd.entrant_id
        if odd.cause is Cause.SWAP:
            guess = phrase("maybe-swapped", who=results.event.competitor(odd.swapped_with).title)
        else:
            guess = phrase("maybe-lost-digit" if odd.cause is Cause.LOST_DIGIT else "maybe-extra-digit")
        scores = {"score": points_phrase(odd.score), "usual": points_phrase(odd.usual)}
        text = phrase("unusual-score", paper=results.event.whose(*about), guess=guess, **scores)
        yield Task(
            Fix.LOOK, phrase("unusual-score-topic"), text, *about, key=digest(["unusual", *about, odd.score])
        )


def _doubles(event: Event, in_conflict: set[str]) -> Iterator[Task]:
    for found in two_spellings(event):
        text = phrase(
            f"one-{found.group}",
            spellings=phrase_list([phrase("quoted", text=each) for each in found.spellings]),
        )
        yield Task(
            Fix.SPELLING,
            phrase("two-spellings-topic"),
            text,
            spellings=found,
            key=digest(["spelling", sorted(found.spellings)]),
        )
    for people in namesakes(event):
        ids = [who.id for who in people]
        if in_conflict.issuperset(ids):
            continue
        text = phrase("namesakes", people=phrase_list([who.title for who in people]))
        yield Task(
            Fix.NAMESAKE,
            phrase("namesakes-topic"),
            text,
            entrant_id=ids[-1],
            other_entrant_id=ids[0],
            key=digest(["name", sorted(ids)]),
        )


def _numbers_of_rounds(results: Results) -> Iterator[Task]:
    each = results.event.rules.rounds_each

    def task(topic: Phrase, text: Phrase, who: Competitor) -> Task:
        key = digest(["rounds", who.id, results.paper_counts[who.id], each])
        return Task(Fix.COMPETITOR, topic, text, entrant_id=who.id, key=key)

    for who in results.with_too_many_papers():
        text = phrase("too-many-rounds", who=who.title, n=results.paper_counts[who.id], each=each)
        yield task(phrase("too-many-rounds-topic"), text, who)
    for who in results.with_too_few_papers():
        yield task(phrase("too-few-rounds-topic"), phrase("too-few-rounds", who=who.title, each=each), who)
