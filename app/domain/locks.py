"""What finalising forbids. A check, a protest, a printout and the spelling of a name stay possible."""

from ..language import tr
from .competitors import Competitor
from .event import Event, Pile
from .refusal import Refusal
from .rounds import Round


def check_locks(before: Event, after: Event) -> None:
    if (
        before.id in before.locks
        and before.id in after.locks
        and _what_decides_the_ranking(before) != _what_decides_the_ranking(after)
    ):
        raise locked(before, "")
    for round_ in before.rounds:
        if before.is_locked(round_.id) and after.is_locked(round_.id) and _differs(round_, before, after):
            raise locked(before, round_.id)


def locked(event: Event, round_id: str) -> Refusal:
    if event.id in event.locks:
        return Refusal(tr("The event is final. To change it, reopen it on the Overview page, with a reason."))
    name = event.round(round_id).name
    return Refusal(
        tr("{round} is final. To change it, reopen it on the Overview page, with a reason.", round=name)
    )


def _eligibility(event: Event, who: Competitor) -> object:
    return who.participation, who.official, event.rules.categories_of(who), who.team


def _what_decides_the_ranking(event: Event) -> object:
    people = {id_: _eligibility(event, who) for id_, who in event.competitors.items()}
    return event.rules, event.play_off, event.unofficial_teams, [round_.id for round_ in event.rounds], people


def _terms(round_: Round) -> object:
    parts = [(part.key, part.kind, part.puzzle.void, part.edition) for part in round_.parts]
    return parts, round_.bonus, round_.wrong_answer, round_.team, round_.best_puzzles


def _content(pile: Pile) -> object:
    return {who: (paper.digest, paper.adjustment) for who, paper in pile.items()}


def _differs(round_: Round, before: Event, after: Event) -> bool:
    if not after.has_round(round_.id):
        return True
    new, old_pile, pile = after.round(round_.id), before.pile(round_.id), after.pile(round_.id)
    return (new is not round_ and _terms(new) != _terms(round_)) or (
        pile is not old_pile and _content(pile) != _content(old_pile)
    )
