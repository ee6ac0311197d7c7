"""The commands and their options."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import NoReturn

from .. import VERSION
from ..domain.places import place_from, without_passwords
from ..domain.start_numbers import is_code
from ..language import LANGUAGES

_ROUND_HELP = "a round's position from 1, or its name"
_PLACE_HELP = "an event file, or a PostgreSQL URL"
# The options that narrow a report, by the field of the request that each fills.
_NARROWING = {
    "round_id": "round",
    "category": "category",
    "competitor_id": "competitor",
    "marker": "marker",
    "top": "top",
    "details": "scores_only",
    "changed_only": "changed_only",
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(without_passwords(message))


def _event(parser: ArgumentParser, *, optional: bool = False) -> None:
    parser.add_argument(
        "event", metavar="EVENT", type=place_from, nargs="?" if optional else None, help=_PLACE_HELP
    )


def _open(parser: ArgumentParser) -> None:
    _event(parser, optional=True)


def _demo(parser: ArgumentParser) -> None:
    _event(parser, optional=True)
    parser.add_argument("--competitors", metavar="N", type=int, help="how many (130)")
    parser.add_argument("--seed", metavar="S", type=int, help="the same seed gives the same names and scores")
    parser.add_argument("--finished", action="store_true", help="with every paper in")
    parser.add_argument("--no-window", action="store_true", help="only make the file")


def _new(parser: ArgumentParser) -> None:
    _event(parser)
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--from", dest="definition", metavar="FILE.toml", type=Path, help="an event definition"
    )
    source.add_argument(
        "--template", metavar="NAME", help="a bundled definition: 24hpc-2025, school, national or crossword"
    )
    parser.add_argument("--name", metavar="TEXT", default="", help="the event's name")
    parser.add_argument("--preset", metavar="NAME", default="", help="the scoring rules: 24hpc, wpc or gp")


def _column(text: str) -> tuple[str, str]:
    header, equals, role = text.rpartition("=")
    if not equals:
        raise ArgumentTypeError(f'write "HEADER=ROLE", not "{text}"')
    return header, role.strip().lower()


def _match(text: str) -> tuple[int, str | None]:
    row, _, number = text.partition("=")
    if not (row.isdecimal() and (number.isdecimal() or is_code(number) or number == "new")):
        raise ArgumentTypeError(f'write "ROW=NUMBER" or "ROW=new", not "{text}"')
    return int(row), None if number == "new" else number


def _count(text: str) -> int:
    if not (text.isdecimal() and int(text)):
        raise ArgumentTypeError(f'write a whole number from 1, not "{text}"')
    return int(text)


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f'write a date such as 2025-09-28, not "{text}"') from None


def _import(parser: ArgumentParser) -> None:
    _event(parser)
    add = parser.add_argument
    add("what", choices=("competitors", "puzzles", "solutions", "marks", "scores", "timetable"))
    add(
        "file",
        metavar="FILE",
        type=Path,
        help="a CSV, TSV, XLSX or ODS table; for puzzles or solutions, a booklet",
    )
    add("--round", metavar="ROUND", help=_ROUND_HELP)
    add("--rounds", metavar="PATTERN", default="", help="the round columns' headers, with * for anything")
    add("--replace", action="store_true", help="replace saved papers that differ")
    add("--dry-run", action="store_true", help="only say what would change")
    add("--password", metavar="TEXT", default="", help="of an encrypted PDF")
    add("--pages", metavar="3-4", default="", help="which pages of a booklet, such as 3, 3-4 or 1,5-7")
    add("--date", metavar="2025-09-28", type=_date, help="of a timetable's first day")
    add("--encoding", default="", help="such as utf-8 or cp1250")
    add("--decimal", choices=("comma", "point"), default="", help="which sign marks the decimals")
    add("--sheet", metavar="NAME", default="", help="which sheet of a workbook")
    add("--header-row", metavar="N", type=int, help="the header's row; 0 if there is none")
    add("--column", metavar="HEADER=ROLE", type=_column, action="append", default=[], help="what it holds")
    add(
        "--match",
        metavar="ROW=NUMBER",
        type=_match,
        action="append",
        default=[],
        help="whom it means, or new",
    )


def _page_setup(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--paper", choices=("a4", "letter"), default="a4", type=str.lower, help="of a PDF (a4)"
    )
    parser.add_argument(
        "--orientation", choices=("portrait", "landscape"), default="", help="of a PDF's tables"
    )
    parser.add_argument("--large-print", action="store_true", help="larger type in a PDF, on more pages")
    _language(parser)


def _language(parser: ArgumentParser) -> None:
    parser.add_argument("--language", choices=tuple(LANGUAGES), default="", help="instead of the event's own")


def _report(parser: ArgumentParser) -> None:
    from ..services.document_kinds import DOCUMENTS

    _event(parser)
    add, kinds = parser.add_argument, (*DOCUMENTS, "setup")
    add("kind", metavar="KIND", choices=kinds, help=", ".join(kinds))
    add("--round", metavar="ROUND", help=f"{_ROUND_HELP}; for standings, as they stood after it")
    add("--category", metavar="NAME", help="a division, category, club or country, or official")
    add("--competitor", metavar="NUMBER", help="only this competitor or team")
    add("--marker", metavar="NAME", help="only this marker's history")
    add("--top", metavar="N", type=_count, help="how many places the ceremony reveals (10)")
    add("--scores-only", action="store_true", default=None, help="without the points for each puzzle")
    add("--changed-only", action="store_true", default=None, help="the slips that differ from the last print")
    add("--record", action="store_true", help="remember this sheet as printed")
    _page_setup(parser)
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "-o", dest="output", metavar="FILE", type=Path, help=".pdf, .xlsx, .csv, .html or .json"
    )
    where.add_argument("--format", choices=("csv", "json", "html"), help="print this instead of a table")


def _export(parser: ArgumentParser) -> None:
    _event(parser)
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    _page_setup(parser)


def _site(parser: ArgumentParser) -> None:
    _event(parser)
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    _language(parser)


def _why(parser: ArgumentParser) -> None:
    _event(parser)
    parser.add_argument("competitor", metavar="COMPETITOR", help="a number, a name or a team")


def _play_off(parser: ArgumentParser) -> None:
    _event(parser)
    parser.add_argument("order", metavar="COMPETITOR", nargs="*", help="numbers or names, the winner first")
    parser.add_argument("--clear", action="store_true", help="go back to the order on points")


def _finalise(parser: ArgumentParser) -> None:
    _event(parser)
    parser.add_argument("--round", metavar="ROUND", help=f"{_ROUND_HELP}; left out, the whole event")


def _reopen(parser: ArgumentParser) -> None:
    _finalise(parser)
    parser.add_argument("--reason", metavar="TEXT", required=True, help="what has to change")


def _backup(parser: ArgumentParser) -> None:
    _event(parser)
    parser.add_argument(
        "copy", metavar="COPY", type=place_from, help="a new file, or an empty database's URL"
    )


def _merge(parser: ArgumentParser) -> None:
    _event(parser)
    parser.add_argument("other", metavar="OTHER", type=place_from, help="another copy, which is only read")
    parser.add_argument("--dry-run", action="store_true", help="only say what would arrive")


_COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    "open": ("open the window; the word may be left out", _open),
    "demo": ("make a sample event, part-way through the night, and open it", _demo),
    "new": ("make an event", _new),
    "import": (
        "add competitors, puzzles, solutions, marks, scores or a timetable from a file, all or nothing",
        _import,
    ),
    "report": ("print or save any document", _report),
    "export": ("write the final rankings to a folder, in every format", _export),
    "site": ("write a results site to a folder, for a stick or any static host", _site),
    "why": ("show the working from a competitor's marks to their place", _why),
    "check": ("test the file, and list what stands between it and final results", _event),
    "play-off": ("set the final ranks by the order in which a play-off was finished", _play_off),
    "finalise": ("lock a round, or the event", _finalise),
    "reopen": ("unlock it again", _reopen),
    "backup": ("copy the event with its history, also to or from a server", _backup),
    "merge": ("take in what another copy has", _merge),
    "undo": ("take back this laptop's last action", _event),
    "redo": ("take back the last undo", _event),
}


_BOOKLETS = ("puzzles", "solutions")


def _misfit(options: Namespace) -> str:
    """An option that is missing, or would be ignored."""
    if options.command == "import" and (options.what in (*_BOOKLETS, "marks")) != (options.round is not None):
        return f"{options.what} {'takes no' if options.round else 'needs'} --round"
    if options.command == "import" and options.what not in _BOOKLETS and (options.pages or options.password):
        return f"{options.what} takes no --pages or --password"
    if options.command == "import" and options.what != "timetable" and options.date:
        return f"{options.what} takes no --date"
    if options.command == "play-off" and bool(options.order) == options.clear:
        return "give either the finishing order or --clear"
    return _report_misfit(options) if options.command == "report" else ""


def _report_misfit(options: Namespace) -> str:
    from ..services.document_kinds import DOCUMENTS

    document = DOCUMENTS.get(options.kind)
    if document and document.needs_round and options.round is None:
        return f"{options.kind} needs --round"
    given = (flag for field, flag in _NARROWING.items() if not (document and field in document.takes))
    return next(
        (
            f"{options.kind} takes no --{flag.replace('_', '-')}"
            for flag in given
            if getattr(options, flag) is not None
        ),
        "",
    )


def parse(arguments: Sequence[str]) -> Namespace:
    only_an_event = len(arguments) == 1 and arguments[0] not in _COMMANDS and not arguments[0].startswith("-")
    words = ["open", *arguments] if only_an_event or not arguments else arguments
    parser = _Parser(prog="tallyroom", description="The offline marking station for puzzle championships.")
    parser.add_argument("--version", action="version", version=f"Tallyroom {VERSION}")
    choices = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    commands = {}
    for name in [words[0]] if words[0] in _COMMANDS else _COMMANDS:  # building them all slows every start
        text, add_options = _COMMANDS[name]
        commands[name] = choices.add_parser(name, help=text, description=text)
        add_options(commands[name])
    options = parser.parse_args(words)
    if misfit := _misfit(options):
        commands[options.command].error(misfit)
    return options
