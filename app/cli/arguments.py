"""The commands and their options."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

_ROUND_HELP = "a round's position from 1, or its name"
_REPORTS = ("standings", "round", "results", "puzzles", "competitors", "timetable", "setup")
_REPORTS_OF_A_ROUND = ("round", "puzzles")


def _event(parser: ArgumentParser, *, optional: bool = False) -> None:
    parser.add_argument(
        "event", metavar="EVENT", type=Path, nargs="?" if optional else None, help="an event file"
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
    source.add_argument("--template", metavar="NAME", help="a bundled definition, such as 24hpc-2025")
    parser.add_argument("--name", metavar="TEXT", default="", help="the event's name")
    parser.add_argument("--preset", metavar="NAME", default="", help="the scoring rules: 24hpc or wpc")


def _column(text: str) -> tuple[str, str]:
    header, equals, role = text.rpartition("=")
    if not equals:
        raise ArgumentTypeError(f'write "HEADER=ROLE", not "{text}"')
    return header, role.strip().lower()


def _match(text: str) -> tuple[int, int | None]:
    row, _, number = text.partition("=")
    if not (row.isdecimal() and (number.isdecimal() or number == "new")):
        raise ArgumentTypeError(f'write "ROW=NUMBER" or "ROW=new", not "{text}"')
    return int(row), None if number == "new" else int(number)


def _import(parser: ArgumentParser) -> None:
    _event(parser)
    add = parser.add_argument
    add("what", choices=("competitors", "puzzles", "marks", "scores"))
    add(
        "file",
        metavar="FILE",
        type=Path,
        help="a CSV, TSV, XLSX or ODS table; for puzzles, a booklet's text or PDF",
    )
    add("--round", metavar="ROUND", help=_ROUND_HELP)
    add(
        "--rounds",
        metavar="PATTERN",
        default="",
        help="the headers of the round columns, with * for anything",
    )
    add("--replace", action="store_true", help="replace saved papers that differ")
    add("--dry-run", action="store_true", help="only say what would change")
    add("--encoding", default="", help="such as utf-8 or cp1250")
    add("--decimal", choices=("comma", "point"), default="", help="which sign marks the decimals")
    add("--sheet", metavar="NAME", default="", help="which sheet of a workbook")
    add("--header-row", metavar="N", type=int, help="the header's row; 0 if there is none")
    add(
        "--column",
        metavar="HEADER=ROLE",
        type=_column,
        action="append",
        default=[],
        help="what a column holds",
    )
    add(
        "--match",
        metavar="ROW=NUMBER",
        type=_match,
        action="append",
        default=[],
        help="whom a row means, or new",
    )


def _report(parser: ArgumentParser) -> None:
    _event(parser)
    parser.add_argument("kind", metavar="KIND", choices=_REPORTS, help=", ".join(_REPORTS))
    parser.add_argument("--round", metavar="ROUND", help=_ROUND_HELP)
    parser.add_argument(
        "--paper", choices=("a4", "letter"), default="a4", type=str.lower, help="for a PDF (a4)"
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "-o", dest="output", metavar="FILE", type=Path, help="a .pdf or .json file to write; .toml for setup"
    )
    where.add_argument("--format", choices=("json",), help="print this format instead of a table")


_COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    "open": ("open the window; the word may be left out", _open),
    "demo": ("make a sample event, part-way through the night, and open it", _demo),
    "new": ("make an event", _new),
    "import": ("add competitors, puzzles, marks or scores from a file, all or nothing", _import),
    "report": ("print or save standings, a round, puzzles or competitors", _report),
    "undo": ("take back this laptop's last action", _event),
    "redo": ("take back the last undo", _event),
}


def parse(arguments: Sequence[str]) -> Namespace:
    parser = ArgumentParser(
        prog="tallyroom", description="The offline marking station for puzzle championships."
    )
    choices = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    commands = {
        name: choices.add_parser(name, help=text, description=text) for name, (text, _) in _COMMANDS.items()
    }
    for name, (_, add_options) in _COMMANDS.items():
        add_options(commands[name])
    only_an_event = len(arguments) == 1 and arguments[0] not in _COMMANDS and not arguments[0].startswith("-")
    options = parser.parse_args(["open", *arguments] if only_an_event or not arguments else arguments)
    subject = getattr(options, "kind", None) or getattr(options, "what", None)
    if subject and (subject in (*_REPORTS_OF_A_ROUND, "marks")) != (options.round is not None):
        commands[options.command].error(f"{subject} {'takes no' if options.round else 'needs'} --round")
    return options
