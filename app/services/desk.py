"""An open event, and the one gate that every change to it passes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Self

from sqlalchemy import Connection

from ..domain.commands import Action, Command, Step
from ..domain.consistency import check_change, check_later_marks_survive
from ..domain.event import Event
from ..domain.identity import new_id
from ..domain.places import Place
from ..domain.refusal import Refusal, StorageTrouble, Unusable
from ..domain.stamps import Stamp
from ..models import journal
from ..models.database import DAMAGED, Database
from ..models.opening import new_database, open_database
from ..models.records import changed_rows
from ..models.snapshot import catch_up
from ..scoring.results import Results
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


class Desk:
    """`results` is the snapshot that every query reads. It is only ever built from what is on disk."""

    def __init__(self, database: Database, station: Station) -> None:
        self.database = database
        self.station = station
        self.on_change: Callable[[], None] | None = None
        self.trouble = ""  # why the last write failed
        self._reason = ""
        with database.reading() as connection:
            self.head = journal.head(connection)
            self.results = Results(catch_up(connection, None))

    @classmethod
    def open(cls, place: Place, station: Station) -> Self:
        database = open_database(place, lambda old: back_up_before_migrating(old, station))
        try:
            return cls(database, station)
        except (ValueError, LookupError, TypeError) as error:
            # SQLite's own check passes a page whose text has rotted.
            database.close()
            raise Unusable(f"{place} {DAMAGED}") from error
        except BaseException:
            database.close()
            raise

    @classmethod
    def create(cls, place: Place, event: Event, station: Station) -> Self:
        check_change(Event(event.name), event)
        with new_database(place) as connection:
            command = _begin(connection, station, Action.CREATE_EVENT, event.name)
            journal.store_rows(connection, command, changed_rows(None, event))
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

    def _adopt(self, event: Event, head: journal.Head) -> None:
        self.head, self.results = head, Results(event, self.results)
        if self.on_change:
            self.on_change()

    def _as_stored(self, connection: Connection, head: journal.Head) -> Event:
        if head == self.head:
            return self.event
        if not journal.leads_on_from(connection, self.head):
            raise StorageTrouble(
                f"{self.place} has been replaced by another copy. Save this event elsewhere, and merge the two."
            )
        return replace(catch_up(connection, self.event), revision=head.revision)

    def refresh(self) -> None:
        """Take in what other programs have written."""
        with self.database.reading() as connection:
            head = journal.head(connection)
            event = self._as_stored(connection, head)
        if event is not self.event:
            self._adopt(event, head)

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
                head = journal.head(connection)
                event = self._as_stored(connection, head)
                if changed := store(connection, command, event):
                    head, event = journal.head(connection), catch_up(connection, event)
                else:
                    connection.rollback()
        except StorageTrouble as trouble:
            self.trouble = str(trouble)
            raise
        self.trouble = ""
        self._adopt(event, head)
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
            return journal.to_undo(connection, self.station.name)

    def next_redo(self) -> Command | None:
        with self.database.reading() as connection:
            return journal.to_redo(connection, self.station.name)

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
            journal.store_opposite(connection, replace(command, step=step, reverses=target.id), of=target)
            after = catch_up(connection, before)
            check_change(before, after)
            check_later_marks_survive(before, after, since=target.revision)
            return True

        self.write(target.action, target.subject, store)
        return target


def _begin(connection: Connection, station: Station, action: Action, subject: str) -> Command:
    revision = journal.next_revision(connection)
    return Command(new_id(), revision, station.marker, station.name, _now(), "", action, subject)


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
