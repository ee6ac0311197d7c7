"""The import command."""

from argparse import Namespace

from ..domain.event import Event
from ..domain.refusal import Refusal
from ..importers.booklet.reading import read_booklet, several_rounds_warning
from ..importers.booklet.text import text_of
from ..importers.options import Options, Subject
from ..importers.plan import Outcome
from ..importers.source import Source, from_file
from ..services import imports, solutions
from ..services.copies import back_up_now
from ..services.desk import Desk
from ..services.station import Station
from .output import Commands, warn

_DRY_RUN = " This was a dry run, so nothing was imported."


def _preview_puzzles(event: Event, source: Source, options: Namespace) -> imports.Preview:
    round_ = imports.round_to_fill(event, options.round)
    number = imports.number_of_round(event, round_)
    booklet = read_booklet(
        source, options.encoding, password=options.password, pages=options.pages, round_number=number
    )
    if booklet.portions:
        booklet.warnings.insert(0, several_rounds_warning(booklet))
    return imports.preview_puzzles(event, source.name, booklet, round_, replace=options.replace)


def _preview(desk: Desk, options: Namespace) -> imports.Preview:
    source, event = from_file(options.file), desk.event
    if options.what == "puzzles":
        return _preview_puzzles(event, source, options)
    if options.what == "timetable":
        read = text_of(source, options.encoding, options.sheet)
        warn([read.guess] if read.guess else [])
        return imports.preview_timetable(event, source.name, read.text, options.date)
    chosen = Options(
        encoding=options.encoding,
        decimal=options.decimal,
        sheet=options.sheet,
        header_row=options.header_row,
        columns=dict(options.column),
        rounds=options.rounds,
        replace=options.replace,
        matches=dict(options.match),
    )
    round_id = event.find_round(options.round).id if options.round else ""
    return imports.preview_table(event, Subject(options.what), source, chosen, round_id)[1]


def _import_solutions(options: Namespace) -> None:
    from ..importers.solutions.reading import read_solutions
    from ..importers.solutions.selection import Selection

    with Desk.open(options.event, Station()) as desk:
        round_, source = desk.event.find_round(options.round), from_file(options.file)
        booklet = read_solutions(source, round_, password=options.password, pages=options.pages)
        if not booklet.matched:
            raise Refusal(
                f"No grid was found in {source.name}. Check its pages, or draw the boxes in the window."
            )
        selection = Selection(round_, booklet)
        chosen, pictures = selection.cut_out()
        warn([*selection.warnings, *filter(None, [solutions.doubts_raised(desk.event, round_.id, chosen)])])
        if options.dry_run:
            for part in (part for part in round_.parts if part.key in booklet.matched):
                print(f"{part}: page {booklet.matched[part.key].page}")
        else:
            solutions.set_solutions(desk, round_, chosen, pictures)
            warn(back_up_now(desk))
    outcome = f"Solutions: {len(booklet.matched)} of {len(round_.parts)} marks got a picture."
    print(outcome + (_DRY_RUN if options.dry_run else ""))


def _import(options: Namespace) -> None:
    if options.what == "solutions":
        _import_solutions(options)
        return
    with Desk.open(options.event, Station()) as desk:
        preview = _preview(desk, options)
        plan = preview.plan
        warn(plan.warnings)
        plan.check()
        if not options.dry_run:
            desk.on_warning = lambda warning: warn([] if warning in plan.warnings else [warning])
            imports.apply(desk, preview)
            warn(back_up_now(desk))
    for note in plan.notes:
        print(note)
    # Which of a timetable's entries are rounds was a judgement, so they are listed too.
    lists_additions = options.dry_run or options.what == "timetable"
    for item in plan.items:
        if item.outcome is Outcome.CHANGED or (lists_additions and item.outcome is Outcome.ADDED):
            print(f"{item.outcome.capitalize()}: {item.text}")
    print(f"{options.what.capitalize()}: {plan}." + (_DRY_RUN if options.dry_run else ""))


COMMANDS: Commands = {"import": _import}
