"""Logging a protest, and ruling on it."""

from collections.abc import Callable
from dataclasses import replace

from ..domain.commands import Action
from ..domain.event import Event
from ..domain.marks import Mark
from ..domain.papers import Adjustment, Paper, Status
from ..domain.points import Points
from ..domain.protests import Protest, Ruling
from ..domain.refusal import Refusal
from ..domain.stamps import Stamp
from ..language import tr
from ..review.moves import effect_text
from ..scoring.results import Results
from .desk import Desk


def log_protest(desk: Desk, round_id: str, entrant_id: str, part_key: str, claim: str) -> None:
    if not claim:
        raise Refusal(tr("The protest is empty. Write what the competitor claims."))
    desk.change(
        Action.LOG_PROTEST,
        desk.event.whose(round_id, entrant_id),
        lambda event, stamp: event.with_protest(Protest(round_id, entrant_id, part_key, claim, stamp)),
    )


def _rule(
    desk: Desk, protest: Protest, ruling: Ruling, note: str, correct: Callable[[Event, Stamp], Event]
) -> None:
    def decide(event: Event, stamp: Stamp) -> Event:
        if event.protests.get(protest.id) != protest:
            raise Refusal(tr("This protest has been decided or removed meanwhile. Look at it again."))
        after = correct(event, stamp)
        before = Results(event, desk.results)
        effect = effect_text(before, Results(after, before), protest.round_id, protest.entrant_id)
        return after.with_protest(replace(protest, ruling=ruling, note=note, decided=stamp, effect=effect))

    action = Action.UPHOLD_PROTEST if ruling is Ruling.UPHELD else Action.REJECT_PROTEST
    with desk.because(note):
        desk.change(action, desk.event.whose(protest.round_id, protest.entrant_id), decide)


def reject(desk: Desk, protest: Protest, note: str) -> None:
    if not note:
        raise Refusal(tr("A rejection needs a note. Say why, for whoever is asked about it later."))
    _rule(desk, protest, Ruling.REJECTED, note, lambda event, _: event)


def uphold(desk: Desk, protest: Protest, note: str, *, mark: Mark | None = None, points: Points = 0) -> None:
    """With the part's correct mark, or points added to the paper, or neither if it has been corrected already."""

    def correct(event: Event, stamp: Stamp) -> Event:
        saved = event.paper(protest.round_id, protest.entrant_id)
        if mark is None and not points:
            return event
        if saved is None or not saved.solved or (mark and saved.status is not Status.MARKED):
            raise Refusal(tr("There is no such mark to correct. Enter the paper on the Mark page first."))
        paper = (
            saved.remarked({protest.part_key: mark}, stamp, event.round(saved.round_id)) if mark else saved
        )
        return event.with_papers([_with_points(paper, points, note or tr("protest upheld"))])

    _rule(desk, protest, Ruling.UPHELD, note, correct)


def _with_points(paper: Paper, points: Points, reason: str) -> Paper:
    if not points:
        return paper
    if earlier := paper.adjustment:
        points, reason = earlier.points + points, f"{earlier.reason}; {reason}"
    return replace(paper, adjustment=Adjustment(points, reason))
