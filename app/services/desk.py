"""An open event, and the one gate that every change to it passes."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Self

from sqlalchemy import Connection

from ..domain.commands import Action, Command, Step
from ..domain.consistency import check_change, check_later_marks_survive
from ..domain.event import Event
from ..domain.identity import new_id
from ..domain.papers import Stamp
from ..domain.refusal import Refusal
from ..models import journal
from ..models.database import Database, new_database, open_database
from ..models.records import changed_rows
from ..models.snapshot import catch_up, current_revision
from ..scoring.results import Results
from .station import Station

# Given the event as it is under the write lock, say what it should become, or refuse.
Decision = Callable[[Event, Stamp], Event]


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


class Desk:
    """`results` is the snapshot that every query reads. It is only ever built from what is on disk."""

    def __init__(self, database: Database, station: Station) -> None:
        self._database = database
        self.station = station
        self.on_change: Callable[[], None] | None = None
        with database.reading() as connection:
            self.results = Results(catch_up(connection, None))

    @classmethod
    def open(cls, path: Path, station: Station) -> Self:
        database = open_database(path)
        try:
            return cls(database, station)
        except BaseException:
            database.close()
            raise

    @classmethod
    def create(cls, path: Path, event: Event, station: Station) -> Self:
        check_change(Event(event.name), event)
        with new_database(path) as database, database.writing() as connection:
            command = _begin(connection, station, Action.CREATE_EVENT, event.name)
            journal.store_rows(connection, command, changed_rows(None, event))
        return cls.open(path, station)

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def path(self) -> Path:
        return self._database.path

    @property
    def event(self) -> Event:
        return self.results.event

    def _adopt(self, event: Event) -> None:
        self.results = Results(event, self.results)
        if self.on_change:
            self.on_change()

    def refresh(self) -> None:
        """Take in what other programs have written."""
        with self._database.reading() as connection:
            if current_revision(connection) == self.event.revision:
                return
            event = catch_up(connection, self.event)
        self._adopt(event)

    def _as_locked(self, connection: Connection, command: Command) -> Event:
        """The event just before this command, whose revision has been counted already."""
        last = command.revision - 1
        return (
            self.event
            if self.event.revision == last
            else replace(catch_up(connection, self.event), revision=last)
        )

    def change(
        self, action: Action, subject: str, decide: Decision, *, reason: str = "", id_: str = ""
    ) -> bool:
        """One command in one transaction, on disk when this returns. False if there was nothing to do."""
        with self._database.writing() as connection:
            command = _begin(connection, self.station, action, subject)
            command = replace(command, id=id_ or command.id, reason=reason)
            before = self._as_locked(connection, command)
            repeated = journal.has_command(connection, command.id)
            after = (
                before if repeated else decide(before, Stamp(command.marker, command.at, command.revision))
            )
            check_change(before, after)
            changed = journal.store_rows(connection, command, changed_rows(before, after))
            if changed:
                after = catch_up(connection, before)
            else:
                connection.rollback()
        self._adopt(after if changed else before)
        return changed

    def next_undo(self) -> Command | None:
        with self._database.reading() as connection:
            return journal.to_undo(connection, self.station.name)

    def next_redo(self) -> Command | None:
        with self._database.reading() as connection:
            return journal.to_redo(connection, self.station.name)

    def undo(self) -> Command:
        return self._reverse(Step.UNDO, journal.to_undo)

    def redo(self) -> Command:
        return self._reverse(Step.REDO, journal.to_redo)

    def _reverse(self, step: Step, pick: Callable[[Connection, str], Command | None]) -> Command:
        with self._database.writing() as connection:
            target = pick(connection, self.station.name)
            if target is None:
                raise Refusal(f"This laptop has nothing to {step}.")
            command = _begin(connection, self.station, target.action, target.subject)
            command = replace(command, step=step, reverses=target.id)
            before = self._as_locked(connection, command)
            journal.store_opposite(connection, command, of=target)
            after = catch_up(connection, before)
            check_change(before, after)
            check_later_marks_survive(before, after, since=target.revision)
        self._adopt(after)
        return target


def _begin(connection: Connection, station: Station, action: Action, subject: str) -> Command:
    revision = journal.next_revision(connection)
    return Command(new_id(), revision, station.marker, station.name, _now(), "", action, subject)
