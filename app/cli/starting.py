"""The commands that make an event, or open the window."""

import sys
from argparse import Namespace
from pathlib import Path

from ..domain.event import Event
from ..domain.printouts import Request
from ..domain.refusal import PasswordNeeded, Refusal, StorageTrouble
from ..domain.rules import preset
from ..domain.text import tidy
from ..language import tr_count
from ..services import backups
from ..services.desk import Desk
from ..services.files import unused_name
from ..services.station import Station
from .display import has_display, open_window, window_problem
from .output import Commands, warn


def _open(options: Namespace) -> None:
    problem, station = window_problem(), Station()
    try:
        desk = Desk.open(options.event, station) if options.event else None
    except StorageTrouble as trouble:
        # The window tries again, in its own language. It can ask for a password or offer a backup, and where
        # there is no terminal it is the only place to show the refusal.
        window_helps = (
            isinstance(trouble, PasswordNeeded) or backups.exist_of(station, options.event) or not sys.stderr
        )
        if problem or not window_helps:
            raise
        open_window(station, options.event)
        return
    if problem:
        if desk:
            desk.close()
        raise Refusal(problem)
    open_window(station, desk)


def _demo_desk(options: Namespace, station: Station) -> Desk:
    from ..services import demo

    wishes = {key: value for key in ("competitors", "seed") if (value := getattr(options, key)) is not None}
    if not (options.event or wishes or options.finished):
        return demo.open_sample(station)
    place = options.event or unused_name(demo.sample_path(station).with_stem("sample-new"))
    return demo.create_sample(place, station, **wishes, finished=options.finished)


def _demo(options: Namespace) -> None:
    with _demo_desk(options, Station()) as desk:
        print(f"The sample event is {desk.place}", flush=True)
        if options.no_window:
            return
        if not (problem := window_problem()):
            open_window(desk.station, desk)
            return
        _write_results(desk)
    if has_display():
        raise Refusal(problem)


def _write_results(desk: Desk) -> None:
    from ..services.documents import report

    print(
        "Results:" if has_display() else "There is no display for the window, so here are its results as PDF:"
    )
    for kind in "standings", "results":
        warn(report(desk, Request(kind)).save(desk.beside(f"-{kind}.pdf")))
        print(f"  {desk.beside(f'-{kind}.pdf')}")


def _new(options: Namespace) -> None:
    from ..services import events

    name = tidy(options.name)
    definition: Path | None = (
        events.template_file(options.template) if options.template else options.definition
    )
    if definition:
        event = events.defined_event(definition, name=name, preset=options.preset)
    else:
        stem = tidy(options.event.stem) if isinstance(options.event, Path) else "New event"
        event = Event(name or stem, rules=preset(options.preset or "24hpc"))
    Desk.create(options.event, event, Station()).close()
    warn(f"{round_.name}: {warning}" for round_ in event.rounds for warning in round_.warnings)
    rounds = tr_count("{n} round", "{n} rounds", len(event.rounds))
    print(f"Made {options.event}: {event.name}, {rounds}.")


COMMANDS: Commands = {"open": _open, "demo": _demo, "new": _new}
