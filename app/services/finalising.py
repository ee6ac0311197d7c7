"""From provisional to final, and back with a reason. An empty round id means the whole event."""

from collections.abc import Iterable
from dataclasses import replace

from ..domain.commands import Action
from ..domain.event import Event
from ..domain.refusal import Refusal, listed
from ..domain.stamps import Check, Stamp
from ..language import tr
from ..review.conflicts import conflicts
from ..review.tasks import Fix, Task, tasks
from ..scoring.results import Results
from .desk import Desk


def name_of(event: Event, round_id: str) -> str:
    return event.round(round_id).name if round_id else event.name


def still_open(desk: Desk, round_id: str, drafts: Iterable[tuple[str, str]]) -> list[Task]:
    """The tasks that finalising would leave undone. Stale printouts are left out: finalising makes every printout stale."""
    found = (task for task in tasks(desk.results, drafts) if task.fix not in (Fix.PRINT, Fix.FINALISE))
    return [
        task for task in found if round_id in ("", task.round_id) or (task.conflict and not task.round_id)
    ]


def with_lock(results: Results, round_id: str, stamp: Stamp) -> Event:
    event = results.event
    others = {id_: lock for id_, lock in event.locks.items() if id_ != (round_id or event.id)}
    now = Results(replace(event, locks=others), results)  # an outdated lock must not say who is missing
    lock = Check(stamp, now.digest(round_id), now.basis(round_id))
    return replace(event, locks={**others, round_id or event.id: lock})


def finalise(desk: Desk, round_id: str = "") -> None:
    """What is still open is for a person to accept. Only a conflict forbids it."""

    def decide(event: Event, stamp: Stamp) -> Event:
        if open_ := [c.title for c in conflicts(event) if not round_id or c.round_id in ("", round_id)]:
            raise Refusal(
                tr(
                    "Settle the conflicts on the Overview page first: {conflicts}.",
                    conflicts=listed(open_, 3),
                )
            )
        results = Results(event, desk.results)
        return event if results.is_final(round_id) else with_lock(results, round_id, stamp)

    desk.change(Action.FINALISE, name_of(desk.event, round_id), decide)


def reopen(desk: Desk, round_id: str, reason: str) -> None:
    """Reopening a round reopens the event with it, and the rounds that were final only as part of the event."""

    def decide(event: Event, stamp: Stamp) -> Event:
        if not event.is_locked(round_id):
            raise Refusal(
                tr("{name} is not final, so there is nothing to reopen.", name=name_of(event, round_id))
            )
        return replace(
            event, locks={id_: lock for id_, lock in event.locks.items() if id_ not in (round_id, event.id)}
        )

    if not reason:
        raise Refusal(tr("Reopening takes a reason. Say what has to change."))
    with desk.because(reason):
        desk.change(Action.REOPEN, name_of(desk.event, round_id), decide)
