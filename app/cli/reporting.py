"""The commands that only read: reports, exports and the working behind a rank."""

import sys
from argparse import Namespace
from datetime import datetime
from pathlib import Path

from ..domain.event import Event
from ..domain.printouts import Request
from ..domain.refusal import Refusal
from ..reports.drawing.canvas import PageSetup
from ..review.sheets import spoiler_warnings
from ..review.working import why_this_rank
from ..services import documents
from ..services.desk import Desk
from ..services.printouts import record_printed
from ..services.reports import Report, save_all
from ..services.station import Station
from .output import Commands, warn


def _request(event: Event, options: Namespace) -> Request:
    return Request(
        options.kind,
        event.find_round(options.round).id if options.round is not None else "",
        options.category or "",
        not options.scores_only,
        event.find_entrant(options.competitor).id if options.competitor is not None else "",
        options.marker or "",
        **({"top": options.top} if options.top else {}),
    )


def _report_setup(event: Event, output: Path | None) -> None:
    from ..services import events

    if output:
        events.export_definition(event, output)
    sys.stdout.write(f"Wrote {output}\n" if output else events.definition_of(event))


def _put_out(made: Report, options: Namespace) -> None:
    if options.output:
        warn(made.save(options.output, PageSetup(options.paper, options.orientation)))
        print(f"Wrote {options.output}")
    else:
        formats = {
            "csv": lambda: made.as_csv().replace("\r\n", "\n"),
            "json": made.as_json,
            "html": made.as_html,
        }
        sys.stdout.write(formats.get(options.format, made.as_text)())


def _report(options: Namespace) -> None:
    with Desk.open(options.event, Station()) as desk:
        output: Path | None = options.output
        if output and output.exists() and isinstance(desk.place, Path) and output.samefile(desk.place):
            raise Refusal(f"{output} is the event itself. Choose another name for the report.")
        if options.kind == "setup":
            _report_setup(desk.event, output)
            return
        request = _request(desk.event, options)
        made = documents.report(desk, request)
        warn(made.warnings + (spoiler_warnings(desk.results, request, datetime.now()) if output else []))
        _put_out(made, options)
        if options.record:
            record_printed(desk, made)


def _export(options: Namespace) -> None:
    with Desk.open(options.event, Station()) as desk:
        reports = documents.final_rankings(desk.results)
    warn(["The event is not final, so these results are PROVISIONAL."] * (not desk.results.is_final()))
    warn(spoiler_warnings(desk.results, Request("book"), datetime.now()))
    warn(save_all(reports, options.folder, PageSetup(options.paper, options.orientation)))
    print(f"Wrote {', '.join(reports)} in every format to {options.folder}")


def _why(options: Namespace) -> None:
    with Desk.open(options.event, Station()) as desk:
        who = desk.event.find_entrant(options.competitor)
    print(who)
    for step in why_this_rank(desk.results, who.id):
        print(f"{step.heading}: {step.text}".replace("\n", "\n    "))


COMMANDS: Commands = {"report": _report, "export": _export, "why": _why}
