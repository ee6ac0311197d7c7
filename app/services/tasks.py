"""Accepting tasks that need no fix."""

from collections.abc import Sequence
from dataclasses import replace

from ..domain.commands import Action
from ..domain.event import Event
from ..domain.phrases import phrase, phrase_list
from ..domain.refusal import Refusal
from ..domain.stamps import Stamp
from ..language import tr
from ..review.tasks import Task
from .desk import Desk


def accept(desk: Desk, tasks: Sequence[Task], reason: str) -> None:
    """They leave the list on every laptop, until what they are about changes."""

    def decide(event: Event, stamp: Stamp) -> Event:
        return replace(event, accepted={**{task.key: stamp for task in tasks}, **event.accepted})

    if not reason:
        raise Refusal(tr("Accepting takes a reason. Say why these need no fix."))
    for task in tasks:
        if not task.key:
            raise Refusal(tr("This cannot be accepted, only put right. {task}", task=task))
    subject = phrase_list([phrase("task", topic=task.topic, text=task.text) for task in tasks], 3)
    with desk.because(reason):
        desk.change(Action.ACCEPT_TASKS, subject, decide)
