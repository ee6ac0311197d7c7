"""Remembering what was printed, so that no stale sheet stays on the wall."""

from collections.abc import Iterable
from dataclasses import replace

from ..domain.commands import Action
from ..domain.event import Event
from ..domain.phrases import phrase, phrase_list
from ..domain.printouts import Printout, Request
from ..domain.stamps import Stamp
from ..review import printouts
from ..review.slips import slip_digests
from ..scoring.results import Results
from .desk import Desk
from .reports import Report


def with_printouts(event: Event, printed: Results, requests: Iterable[Request], stamp: Stamp) -> Event:
    """`printed` has the results as the sheets show them. A sheet that is on record as it is adds nothing."""
    last, new = printouts.last_printed(event), []
    for request in requests:
        now = printouts.content(printed, request)
        if request not in last or last[request].digest != now.digest:
            new.append(
                Printout(
                    request,
                    printouts.version(printed.event, request, now),
                    now.digest,
                    now.lines,
                    now.final,
                    stamp,
                    basis=printouts.basis(printed, request),
                    recipe=now.recipe,
                    slips=slip_digests(printed, request.round_id) if request.kind == "slips" else {},
                )
            )
    return replace(event, printouts={**event.printouts, **{each.id: each for each in new}})


def record_printed(desk: Desk, report: Report) -> None:
    """As it was when the report was made: a paper that was saved while it printed makes it stale at once."""
    then = Results(report.event, desk.results)
    if requests := list(dict.fromkeys(table.request for table in report.tables if table.request)):
        desk.change(
            Action.PRINT,
            phrase_list([printouts.title(report.event, request) for request in requests], 3),
            lambda event, stamp: with_printouts(event, then, requests, stamp),
        )


def take_down(desk: Desk, request: Request) -> None:
    """The sheet is off the wall. It is no longer watched, and its next version keeps counting on."""

    def decide(event: Event, stamp: Stamp) -> Event:
        last = printouts.last_printed(event)[request]
        return replace(event, printouts={**event.printouts, last.id: replace(last, digest="")})

    desk.change(Action.PRINT, phrase("taken-down", title=printouts.title(desk.event, request)), decide)
