"""What each command does, through the same services as the window."""

import sys
from argparse import Namespace
from collections.abc import Callable
from itertools import count
from pathlib import Path

from ..domain.event import Event
from ..domain.refusal import Refusal, counted
from ..domain.rules import preset
from ..domain.text import tidy
from ..services import demo, events
from ..services.desk import Desk
from ..services.reports import report
from ..services.station import Station
from .display import has_display, open_window, window_problem
from .importing import run_import
from .output import warn


def _open(options: Namespace) -> None:
    if options.event:
        # A file that does not open is refused here, where the message can be read and scripted against.
        Desk.open(options.event, Station()).close()
    if problem := window_problem():
        raise Refusal(problem)
    open_window(options.event)


def _demo_desk(options: Namespace, station: Station) -> Desk:
    wishes = {key: value for key in ("competitors", "seed") if (value := getattr(options, key)) is not None}
    if not (options.event or wishes or options.finished):
        return demo.open_sample(station)
    numbered = (demo.sample_path(station).with_stem(f"sample-{n}") for n in count(2))
    path = options.event or next(path for path in numbered if not path.exists())
    return Desk.create(path, demo.demo_event(**wishes, finished=options.finished), station)


def _demo(options: Namespace) -> None:
    with _demo_desk(options, Station()) as desk:
        print(f"The sample event is {desk.path}", flush=True)
    if options.no_window:
        return
    if not (problem := window_problem()):
        open_window(desk.path)
        return
    print(
        "There is no display for the window, so here are its results as PDF:"
        if not has_display()
        else "Results:"
    )
    for kind in "standings", "results":
        file = desk.path.with_name(f"{desk.path.stem}-{kind}.pdf").absolute()
        warn(report(desk.results, kind).save(file))
        print(f"  {file}")
    if has_display():
        raise Refusal(problem)


def _new(options: Namespace) -> None:
    name = tidy(options.name)
    definition: Path | None = (
        events.template_file(options.template) if options.template else options.definition
    )
    if definition:
        event = events.defined_event(definition, name=name, preset=options.preset)
    else:
        event = Event(name or tidy(options.event.stem), rules=preset(options.preset or "24hpc"))
    Desk.create(options.event, event, Station()).close()
    warn(f"{round_.name}: {warning}" for round_ in event.rounds for warning in round_.warnings)
    print(f"Made {options.event}: {event.name}, {counted(len(event.rounds), 'round')}.")


def _report_setup(options: Namespace) -> None:
    with Desk.open(options.event, Station()) as desk:
        if options.output:
            events.export_definition(desk.event, options.output)
        sys.stdout.write(f"Wrote {options.output}\n" if options.output else events.definition_of(desk.event))


def _report(options: Namespace) -> None:
    if options.kind == "setup":
        _report_setup(options)
        return
    with Desk.open(options.event, Station()) as desk:
        round_ = desk.event.find_round(options.round) if options.round is not None else None
        made = report(desk.results, options.kind, round_)
    warn(made.warnings)
    if options.output:
        if options.output.exists() and options.output.samefile(options.event):
            raise Refusal(f"{options.output} is the event itself. Choose another name for the report.")
        warn(made.save(options.output, options.paper))
        print(f"Wrote {options.output}")
    else:
        sys.stdout.write(made.as_json() if options.format else made.as_text())


def _undo(options: Namespace) -> None:
    with Desk.open(options.event, Station()) as desk:
        print(f"Took back “{desk.undo()}”.")


def _redo(options: Namespace) -> None:
    with Desk.open(options.event, Station()) as desk:
        print(f"Did “{desk.redo()}” again.")


COMMANDS: dict[str, Callable[[Namespace], None]] = {
    "open": _open,
    "demo": _demo,
    "new": _new,
    "import": run_import,
    "report": _report,
    "undo": _undo,
    "redo": _redo,
}
