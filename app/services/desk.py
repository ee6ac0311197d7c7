"""An open event, and the one gate that every change to it passes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Self

from sqlalchemy import Connection

from ..domain.commands import Action, Command, Step
from ..domain.consistency import check_change, check_later_marks_survive
from ..domain.event import Event
from ..domain.identity import new_id
from ..domain.places import Place
from ..domain.refusal import Refusal, StorageTrouble
from ..domain.stamps import Stamp
from ..models import journal, undoing
from ..models.database import Database, refusing_damage
from ..models.merging import Arrivals, command_ids, read_since
from ..models.opening import new_database, open_database
from ..models.records import changed_rows
from ..models.snapshot import catch_up
from ..scoring.results import Results
from .backlog import Backlog
from .backups import back_up_before_migrating
from .station import Station

# Given the event as it is under the write lock, say what it should become, or refuse.
Decision = Callable[[Event, Stamp], Event]

_UNDO_STOPS_AT = {
    Action.MERGE: "a merge. To go back before it, restore the backup that it took",
    Action.SETTLE_CONFLICT: "a settled conflict. Correct the value directly instead",
    Action.FINALISE: "finalising. Reopen it on the Overview page, with a reason",
    Action.RESCUE_EVENT: "the moment when the event was saved elsewhere. Correct the value directly instead",
}


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


class _Moment(NamedTuple):
    event: Event
    head: journal.Head
    news: Arrivals | None = None


class Desk:
    """`results` is the snapshot that every query reads. It is only ever built from what is on disk."""

    def __init__(self, database: Database, station: Station) -> None:
        self.database = database
        self.station = station
        self.on_change: Callable[[bool], None] | None = None  # told whether it was made here
        self.trouble = ""  # why the last write failed
        self._reason = ""
        with database.reading() as connection, refusing_damage(database.place):
            self.head = journal.head(connection)
            event = catch_up(connection, None)
            self.backlog = Backlog(command_ids(connection))
        self.results = Results(event)

    @classmethod
    def open(cls, place: Place, station: Station) -> Self:
        database = open_database(place, lambda old: back_up_before_migrating(old, station))
        try:
            return cls(database, station)
        except BaseException:
            database.close()
            raise

    @classmethod
    def create(cls, place: Place, event: Event, station: Station) -> Self:
        check_change(Event(event.name), event)
        store_as_new(place, event, station)
        return cls.open(place, station)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def place(self) -> Place:
        return self.database.place

    @property
    def event(self) -> Event:
        return self.results.event

    def beside(self, ending: str) -> Path:
        """A name for a file that is made from the event."""
        file = self.place.absolute() if isinstance(self.place, Path) else Path.home() / "event"
        return file.with_name(file.stem + ending)

    # Reading

    def _adopt(self, moment: _Moment, *, own: bool) -> None:
        self.head, self.results = moment.head, Results(moment.event, self.results)
        if moment.news:
            self.backlog.add(moment.news)
        if self.on_change:
            self.on_change(own)

    def _as_stored(self, connection: Connection) -> _Moment:
        with refusing_damage(self.place):
            head = journal.head(connection)
            if head == self.head:
                return _Moment(self.event, head)
            if not journal.leads_on_from(connection, self.head):
                raise StorageTrouble(
                    f"{self.place} has been replaced by another copy. Save this event elsewhere, and merge the two."
                )
            event = replace(catch_up(connection, self.event), revision=head.revision)
            return _Moment(event, head, read_since(connection, self.head.revision))

    def refresh(self) -> None:
        """Take in what other programs have written."""
        with self.database.reading() as connection:
            self.database.check_format(connection)
            moment = self._as_stored(connection)
        if moment.news:
            self._adopt(moment, own=False)

    # Writing

    @contextmanager
    def because(self, reason: str) -> Iterator[None]:
        """The history gives this reason for every change made inside."""
        self._reason = reason
        try:
            yield
        finally:
            self._reason = ""

    def write(
        self, action: Action, subject: str, store: Callable[[Connection, Command, Event], bool]
    ) -> bool:
        """One command in one transaction, on disk when this returns. False if there was nothing to store."""
        try:
            with self.database.writing() as connection:
                command = replace(_begin(connection, self.station, action, subject), reason=self._reason)
                self.database.check_format(connection)
                moment = self._as_stored(connection)
                if changed := store(connection, command, moment.event):
                    moment = self._as_stored(connection)
                else:
                    connection.rollback()
        except StorageTrouble as trouble:
            self.trouble = str(trouble)
            raise
        self.trouble = ""
        self._adopt(moment, own=True)
        return changed

    def change(self, action: Action, subject: str, decide: Decision, *, id_: str = "") -> bool:
        def store(connection: Connection, command: Command, before: Event) -> bool:
            if id_ and journal.has_command(connection, id_):
                return False
            after = decide(before, command.stamp)
            check_change(before, after)
            return journal.store_rows(
                connection, replace(command, id=id_ or command.id), changed_rows(before, after)
            )

        return self.write(action, subject, store)

    def next_undo(self) -> Command | None:
        with self.database.reading() as connection:
            return undoing.to_undo(connection, self.station.name)

    def next_redo(self) -> Command | None:
        with self.database.reading() as connection:
            return undoing.to_redo(connection, self.station.name)

    def undo(self) -> Command:
        return self._reverse(Step.UNDO, self.next_undo())

    def redo(self) -> Command:
        return self._reverse(Step.REDO, self.next_redo())

    def _reverse(self, step: Step, target: Command | None) -> Command:
        if target is None:
            raise Refusal(f"This laptop has nothing to {step}.")
        if target.action in _UNDO_STOPS_AT:
            raise Refusal(f"Undo stops at {_UNDO_STOPS_AT[target.action]}.")

        def store(connection: Connection, command: Command, before: Event) -> bool:
            undoing.store_opposite(connection, replace(command, step=step, reverses=target.id), of=target)
            after = catch_up(connection, before)
            check_change(before, after)
            check_later_marks_survive(before, after, since=target.revision)
            return True

        self.write(target.action, target.subject, store)
        return target


def _begin(connection: Connection, station: Station, action: Action, subject: str) -> Command:
    revision = journal.next_revision(connection)
    return Command(new_id(), revision, station.marker, station.name, _now(), "", action, subject)


def store_as_new(place: Place, event: Event, station: Station) -> None:
    with new_database(place) as connection:
        command = _begin(connection, station, Action.CREATE_EVENT, event.name)
        journal.store_rows(connection, command, changed_rows(None, event))


class _Rehearsal(Desk):
    """Takes changes in memory only."""

    def __init__(self, desk: Desk) -> None:
        self.station, self.results, self._reason = desk.station, desk.results, ""

    def change(self, action: Action, subject: str, decide: Decision, *, id_: str = "") -> bool:
        after = decide(self.event, Stamp(self.station.marker, _now(), self.event.revision + 1))
        check_change(self.event, after)
        self.results = Results(after, self.results)
        return True


def rehearse(desk: Desk, action: Callable[[Desk], object]) -> Results:
    """The results as they would be after an action, which is refused here if it would be refused there."""
    rehearsal = _Rehearsal(desk)
    action(rehearsal)
    return rehearsal.results
