"""Remembering what was printed, so that no stale sheet stays on the wall."""

from dataclasses import replace

from ..domain.commands import Action
from ..domain.event import Event
from ..domain.phrases import phrase, phrase_list
from ..domain.printouts import Printout, Request
from ..domain.stamps import Stamp
from ..review import printouts
from ..scoring.results import Results
from .desk import Desk
from .reports import Report


def record_printed(desk: Desk, report: Report) -> None:
    """As it was when the report was made: a paper that was saved while it printed makes it stale at once."""
    then = Results(report.event, desk.results)
    printed = {
        table.request: printouts.content(then, table.request) for table in report.tables if table.request
    }

    def printout(request: Request, now: printouts.Content, stamp: Stamp) -> Printout:
        version = printouts.version(report.event, request, now)
        return Printout(
            request,
            version,
            now.digest,
            now.lines,
            now.final,
            stamp,
            basis=printouts.basis(then, request),
            recipe=now.recipe,
        )

    def decide(event: Event, stamp: Stamp) -> Event:
        last = printouts.last_printed(event)
        new = [
            printout(request, now, stamp)
            for request, now in printed.items()
            if request not in last or last[request].digest != now.digest
        ]
        return replace(event, printouts={**event.printouts, **{each.id: each for each in new}})

    if printed:
        desk.change(
            Action.PRINT,
            phrase_list([printouts.title(report.event, request) for request in printed], 3),
            decide,
        )


def take_down(desk: Desk, request: Request) -> None:
    """The sheet is off the wall. It is no longer watched, and its next version keeps counting on."""

    def decide(event: Event, stamp: Stamp) -> Event:
        last = printouts.last_printed(event)[request]
        return replace(event, printouts={**event.printouts, last.id: replace(last, digest="")})

    desk.change(Action.PRINT, phrase("taken-down", title=printouts.title(desk.event, request)), decide)
