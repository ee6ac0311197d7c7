"""What must hold of an event after any change, whether it was typed, imported or undone.

Only what the change touched is examined, so an older problem never blocks an unrelated paper.
"""

from collections.abc import Iterator

from ..language import tr, translatable
from . import limits
from .competitors import Competitor
from .event import Event
from .locks import check_locks
from .papers import Paper, Status
from .refusal import Refusal, listed, quoted
from .rounds import Round
from .rules import Rules, tie_break_round
from .start_numbers import start_key


def check_change(before: Event, after: Event) -> None:
    limits.check_count(len(after.rounds), limits.ROUNDS, translatable("rounds"))
    limits.check_count(len(after.competitors), limits.COMPETITORS, translatable("competitors"))
    limits.check_count(len(after.breaks), limits.BREAKS, translatable("timetable entries"))
    if after.ceremony:
        limits.check_count(len(after.ceremony.awards), limits.AWARDS, translatable("awards"))
    if after.competitors is not before.competitors:
        _check_numbers(before, after)
        _check_divisions(before, after)
    check_locks(before, after)
    _check_nothing_is_orphaned(before, after)
    for problem in rule_problems(after):
        if problem not in rule_problems(before):
            raise Refusal(problem)
    rounds_before = {round_.id: round_ for round_ in before.rounds}
    for round_ in after.rounds:
        old, old_pile, pile = rounds_before.get(round_.id), before.pile(round_.id), after.pile(round_.id)
        if round_ is not old or pile is not old_pile:
            _check_papers(before, after, old, round_)


def rule_problems(event: Event) -> list[str]:
    """Where the rules and the rounds do not fit each other."""
    return list(
        filter(None, [tie_break_problem(event), _team_tie_break_problem(event), *_unknown_divisions(event)])
    )


def _unknown_divisions(event: Event) -> Iterator[str]:
    for round_ in event.rounds:
        for name in (name for name in round_.only if not event.rules.division_named(name)):
            yield tr(
                "{round} is only for {name}, which would be no division. Change that round, or the divisions.",
                round=round_.name,
                name=quoted(name),
            )


def _team_tie_break_problem(event: Event) -> str:
    for position in map(tie_break_round, event.rules.team_tie_breaks):
        if position is not None and not 1 <= position <= len(event.rounds):
            return tr(
                "A tie-break for teams needs a round {position}, and the event would have none. Change the tie-breaks first.",
                position=position,
            )
    return ""


def tie_break_problem(event: Event) -> str:
    for tie_break in event.rules.tie_breaks:
        position = tie_break_round(tie_break)
        if position is not None and (
            not 1 <= position <= len(event.rounds) or event.rounds[position - 1].team
        ):
            return tr(
                "A tie-break needs an individual round {position}, and the event would have none. Change the tie-breaks first.",
                position=position,
            )
    return ""


def check_later_marks_survive(before: Event, after: Event, since: int) -> None:
    """An undo may not take away a part that was marked after the revision that it goes back on."""
    remaining = {part.key for round_ in after.rounds for part in round_.parts}
    for round_ in before.rounds:
        for part in (part for part in round_.parts if part.key not in remaining):
            for paper in after.pile(round_.id).values():
                if part.key in paper.marks and paper.entered and paper.entered.revision > since:
                    raise Refusal(
                        tr(
                            "{part} has been marked since, by {marker}. Change it in Setup instead.",
                            part=part,
                            marker=paper.entered,
                        )
                    )


def _check_numbers(before: Event, after: Event) -> None:
    kept = {c.id for c in before.competitors.values() if c == after.competitors.get(c.id)}
    holders = {start_key(after.competitors[id_].start_number): after.competitors[id_] for id_ in kept}
    for competitor in (who for who in after.roster if who.id not in kept):
        if (holder := holders.setdefault(start_key(competitor.start_number), competitor)) is not competitor:
            raise Refusal(
                tr(
                    "Number {number} belongs to {holder}. Give {name} a free one.",
                    number=holder.start_number,
                    holder=holder.name,
                    name=competitor.name,
                )
            )


def _check_divisions(before: Event, after: Event) -> None:
    """New rules or a merge can put someone in two divisions, which is then a task. Their own entry cannot."""
    for who in after.roster if after.rules.divisions else ():
        old = before.competitors.get(who.id)
        if who != old and not (old and after.rules.divisions_of(old)[1:]):
            check_one_division(after.rules, who)


def check_one_division(rules: Rules, who: Competitor) -> None:
    if (found := rules.divisions_of(who))[1:]:
        raise Refusal(
            tr(
                "{name} would be in several divisions: {divisions}. Keep one.",
                name=who.name,
                divisions=listed(found),
            )
        )


def _check_nothing_is_orphaned(before: Event, after: Event) -> None:
    for round_ in before.rounds:
        if after.pile(round_.id) and not after.has_round(round_.id):
            raise Refusal(tr("{name} has papers. Remove or move them first.", name=round_.name))
    if after.competitors is not before.competitors:
        for id_ in (*before.competitors, *before.teams):
            if not after.has_entrant(id_) and after.papers_of(id_):
                raise Refusal(
                    tr("{name} has papers. Remove or move them first.", name=before.competitor(id_))
                )
    for round_id, pile in after.piles.items():
        if pile and pile is not before.pile(round_id):
            after.position(round_id)  # refuses papers for a round that is gone


def _check_papers(before: Event, after: Event, old: Round | None, round_: Round) -> None:
    old_pile = before.pile(round_.id)
    for who, paper in after.pile(round_.id).items():
        untouched = paper is old_pile.get(who)
        if untouched and round_ is old:
            continue
        if (problem := paper_problem(after, round_, paper)) and not (
            untouched and old and paper_problem(before, old, paper)
        ):
            raise Refusal(problem)


def not_their_round(round_: Round, who: Competitor) -> str:
    return tr(
        "{round} is only for {divisions}, and can have no paper of {who}. Check the round and their division.",
        round=round_.name,
        divisions=listed(round_.only),
        who=who,
    )


def paper_problem(event: Event, round_: Round, paper: Paper) -> str:
    if not event.has_entrant(paper.entrant_id):
        return tr("That competitor has been removed from the event. Add them again, or undo the removal.")
    owner = event.competitor(paper.entrant_id)
    names = {"who": owner, "round": round_.name}
    if owner.id not in event.of_any_division(round_):
        if round_.team:
            return tr(
                "As a team round, {round} can have no paper of {who}. Remove or move that paper.", **names
            )
        return tr(
            "As an individual round, {round} can have no paper of {who}. Remove or move that paper.", **names
        )
    if not event.takes_part(owner.id, round_):
        return not_their_round(round_, owner)
    if paper.status is Status.TOTAL and (paper.total is None or paper.total < 0):
        return tr("The paper of {who} in {round} has no score. Give a total of 0 or more.", **names)
    for part in round_.parts:
        mark = paper.marks.get(part.key)
        if mark is not None and not part.kind.allows(mark):
            return tr(
                "The mark of {who} for {part} in {round} would be impossible. Correct that paper first.",
                part=part,
                **names,
            )
    return ""
