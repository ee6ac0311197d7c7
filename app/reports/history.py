"""The history as a table."""

from dataclasses import dataclass

from ..domain.commands import Action, Command, Step
from ..domain.event import Event
from ..domain.history import Record
from ..domain.phrases import reworded
from ..language import tr, tr_context, tr_count
from ..language.dates import weekday_date_and_time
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


def _action(command: Command) -> str:
    action = command.action.in_words
    if command.step is Step.DO:
        return action
    action = action[0].lower() + action[1:]
    return (
        tr("Undo: {action}", action=action)
        if command.step is Step.UNDO
        else tr("Redo: {action}", action=action)
    )


def _texts(line: HistoryLine) -> dict[str, str]:
    """By the columns' keys."""
    command = line.command
    return {
        "when": weekday_date_and_time(command.stamp.moment),
        "who": command.marker,
        "laptop": command.station,
        "action": _action(command),
        "about": reworded(command.subject) if line.record.table in ("event", "printouts") else line.about,
        "change": "" if command.action is Action.PRINT else line.change,
        "why": reworded(command.reason),
    }


def _data(line: HistoryLine) -> dict[str, str | None]:
    return {key: text or None for key, text in _texts(line).items()} | {"when": line.command.at}


def history_table(event: Event, lines: list[HistoryLine], subtitle: str = "") -> Table:
    several_laptops = len({line.command.station for line in lines}) > 1
    columns = [
        Column(tr("When"), ColumnKind.TEXT, width=1.6, key="when"),
        Column(tr("Who"), ColumnKind.TEXT, key="who"),
        *([Column(tr("Laptop"), ColumnKind.TEXT, width=1.2, key="laptop")] if several_laptops else []),
        Column(tr("Action"), ColumnKind.TEXT, width=1.8, key="action"),
        Column(tr_context("what a change concerns", "About"), ColumnKind.TEXT, width=2.4, key="about"),
        Column(tr_context("noun", "Change"), ColumnKind.TEXT, width=3.2, key="change"),
        Column(tr("Why"), ColumnKind.TEXT, width=1.6, key="why"),
    ]

    def row(line: HistoryLine) -> Row:
        texts = _texts(line)
        return Row([Cell(texts[column.key]) for column in columns], line)

    return Table(
        event_line(event),
        tr("History"),
        subtitle,
        columns,
        list(map(row, lines)),
        lambda: {"rows": list(map(_data, lines))},
        state=tr_count("{n} change", "{n} changes", len(lines)),
    )
