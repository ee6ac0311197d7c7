"""Changing the list of awards. It changes no score, so a final event takes it too."""

from dataclasses import replace

from ..domain.awards import Ceremony
from ..domain.commands import Action
from ..domain.event import Event
from ..domain.phrases import phrase
from ..domain.refusal import Refusal
from ..domain.stamps import Stamp
from ..language import tr
from .desk import Desk


def set_ceremony(desk: Desk, ceremony: Ceremony | None, seen: Ceremony | None, subject: str = "") -> None:
    """None goes back to the usual awards. `seen` is the event's `ceremony` that this one was made from."""

    def decide(event: Event, stamp: Stamp) -> Event:
        if event.ceremony != seen:
            raise Refusal(tr("Someone else has changed the awards meanwhile. Look at the list again."))
        return replace(event, ceremony=ceremony)

    desk.change(Action.CHANGE_AWARDS, subject or phrase("ceremony"), decide)
