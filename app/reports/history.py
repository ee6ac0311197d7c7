"""The history as a table."""

from dataclasses import dataclass

from ..domain.commands import Action, Command, Step
from ..domain.event import Event
from ..domain.history import Record
from ..domain.refusal import counted
from .people import event_line
from .table import Cell, Column, ColumnKind, Row, Table


@dataclass(frozen=True)
class HistoryLine:
    command: Command
    record: Record
    about: str
    change: str

    @property
    def id(self) -> str:
        return f"{self.command.id} {self.record.id}"


def _cells(line: HistoryLine) -> dict[str, str]:
    command = line.command
    action = command.action.replace("-", " ")
    return {
        "When": f"{command.stamp.moment:%a %d %b %H:%M}",
        "Who": command.marker,
        "Laptop": command.station,
        "Action": (action if command.step is Step.DO else f"{command.step}: {action}").capitalize(),
        "About": command.subject if line.record.table in ("event", "printouts") else line.about,
        "Change": "" if command.action is Action.PRINT else line.change,
        "Why": command.reason,
    }


def _data(line: HistoryLine) -> dict[str, str | None]:
    return {key.lower(): text or None for key, text in _cells(line).items()} | {"when": line.command.at}


def history_table(event: Event, lines: list[HistoryLine], subtitle: str = "") -> Table:
    widths = {"When": 1.6, "Who": 1, "Laptop": 1.2, "Action": 1.4, "About": 2.6, "Change": 3.4, "Why": 1.6}
    if len({line.command.station for line in lines}) < 2:
        del widths["Laptop"]
    texts = list(map(_cells, lines))
    return Table(
        event_line(event),
        "History",
        subtitle,
        [Column(header, ColumnKind.TEXT, width=width) for header, width in widths.items()],
        [
            Row([Cell(cells[header]) for header in widths], line)
            for cells, line in zip(texts, lines, strict=True)
        ],
        lambda: {"rows": list(map(_data, lines))},
        state=counted(len(lines), "change"),
    )
