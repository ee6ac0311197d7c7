"""An open event, and the one gate that every change to it passes."""

import logging
from collections.abc import Callable, Iterator, Mapping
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
from ..domain.phrases import phrase
from ..domain.places import Place
from ..domain.refusal import Refusal, StorageTrouble, quoted
from ..domain.stamps import Stamp
from ..language import tr, translatable
from ..models.changed_rows import changed_rows
from ..models.databases.database import Database, refusing_damage
from ..models.databases.opening import new_database, open_database
from ..models.journal.merge import Arrivals, command_ids, read_since
from ..models.journal.pictures import store_pictures
from ..models.journal.undo import store_opposite, to_redo, to_undo
from ..models.journal.write import Head, has_command, leads_on_from, next_revision, read_head, store_rows
from ..models.snapshot import catch_up
from ..review.causes import finality_warnings
from ..scoring.results import Results
from .backlog import Backlog
from .backups import back_up_before_migrating
from .side_effects import with_side_effects
from .station import Station

# Given the event as it is under the write lock, say what it should become, or refuse.
Decision = Callable[[Event, Stamp], Event]

_STOPS_AT_A_MERGE = translatable(
    "Undo stops at a merge. To go back before it, restore the backup that it took."
)
_CANNOT_BE_UNDONE = {
    Action.MERGE: _STOPS_AT_A_MERGE,
    Action.NOTE_CONFLICTS: _STOPS_AT_A_MERGE,
    Action.SETTLE_CONFLICT: translatable(
        "Undo stops at a settled conflict. Correct the value directly instead."
    ),
    Action.FINALISE: translatable("Undo stops at finalising. Reopen it on the Overview page, with a reason."),
    Action.RESCUE_EVENT: translatable(
        "Undo stops at the moment when the event was saved elsewhere. Correct the value directly instead."
    ),
}
# Doing one of these twice is the same as doing it once, and the second time may carry a correction.
_SAFE_TO_REPEAT = (Action.SAVE_PAPER, Action.SAVE_MARKS, Action.CHECK_PAPER)


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


class _Stored(NamedTuple):
    """The event as it is on disk, with the commands that this desk has yet to take in."""

    event: Event
    head: Head
    news: Arrivals | None = None


class Desk:
    """`results` is the snapshot that every query reads. It is only ever built from what is on disk."""

    def __init__(self, database: Database, station: Station) -> None:
        self.database = database
        self.station = station
        self.on_change: Callable[[bool], None] | None = (
            None  # its argument: whether this desk made the change
        )
        # Told of a change that went ahead although it ended a finalising.
        self.on_warning: Callable[[str], None] = logging.getLogger("tallyroom").warning
        self.trouble = ""  # why the last write failed
        self._unconfirmed: list[Command] = []  # their commits were sent, and no answer came
        self._reason = ""
        with database.reading() as connection, refusing_damage(database.place):
            self.head = read_head(connection)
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
    def create(
        cls, place: Place, event: Event, station: Station, pictures: Mapping[str, bytes] | None = None
    ) -> Self:
        check_change(Event(event.name), event)
        store_as_new(place, event, station, pictures)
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

    def stamp_now(self) -> Stamp:
        return Stamp(self.station.marker, _now(), self.event.revision + 1, self.station.name)

    def beside(self, ending: str) -> Path:
        """A name for a file that is made from the event."""
        file = self.place.absolute() if isinstance(self.place, Path) else Path.home() / "event"
        return file.with_name(file.stem + ending)

    # Reading

    def _adopt(self, stored: _Stored, *, own: bool) -> None:
        self.head, self.results = stored.head, Results(stored.event, self.results)
        if stored.news:
            self.backlog.add(stored.news)
        if self.on_change:
            self.on_change(own)

    def _as_stored(self, connection: Connection) -> _Stored:
        with refusing_damage(self.place):
            head = read_head(connection)
            if head == self.head:
                return _Stored(self.event, head)
            if not leads_on_from(connection, self.head):
                raise StorageTrouble(
                    tr(
                        "{place} has been replaced by another copy. Save this event elsewhere, and merge the two.",
                        place=self.place,
                    )
                )
            event = replace(catch_up(connection, self.event), revision=head.revision)
            return _Stored(event, head, read_since(connection, self.head.revision))

    def refresh(self) -> None:
        """Take in what other programs have written."""
        with self.database.reading() as connection:
            self.database.check_format(connection)
            stored = self._as_stored(connection)
        if stored.news:
            self._adopt(stored, own=False)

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
        self,
        action: Action,
        subject: str,
        store: Callable[[Connection, Command, Event], bool],
        step: Step = Step.DO,
    ) -> bool:
        """One command in one transaction, on disk when this returns. False if there was nothing to store."""
        sent: list[Command] = []
        try:
            with self.database.writing() as connection:
                command = replace(
                    begin_command(connection, self.station, action, subject), reason=self._reason, step=step
                )
                self.database.check_format(connection)
                self.database.check_not_left(connection)
                stored = self._as_stored(connection)
                repeated = self._stored_unconfirmed(connection, command)
                if changed := not repeated and store(connection, command, stored.event):
                    stored, sent = self._as_stored(connection), [command]
                else:
                    connection.rollback()
        except StorageTrouble as trouble:
            self.trouble = str(trouble)
            self._unconfirmed += sent
            raise
        self.trouble = ""
        self._unconfirmed = [
            each
            for each in self._unconfirmed
            if each.step is Step.DO and not _could_be_a_retry(each, command)
        ]
        self._adopt(stored, own=True)
        if repeated:
            raise Refusal(
                tr(
                    "The earlier {command} was saved after all, as the connection failed, so this one was not. "
                    "Look at the result, and do this again only if it is still needed.",
                    command=quoted(repeated),
                )
            )
        return changed

    def _stored_unconfirmed(self, connection: Connection, command: Command) -> Command | None:
        """An earlier try at this command that was reported as failed, but did reach the disk."""
        tries = (each for each in self._unconfirmed if _could_be_a_retry(each, command))
        return next((each for each in tries if has_command(connection, each.id)), None)

    def change(
        self,
        action: Action,
        subject: str,
        decide: Decision,
        *,
        id_: str = "",
        pictures: Mapping[str, bytes] | None = None,
    ) -> bool:
        """The write gate. `subject` says in the history what it was about. A command with a known `id_` is not stored twice.

        `pictures` are those that the change names, by identity.
        """
        reopening = ""

        def store(connection: Connection, command: Command, before: Event) -> bool:
            nonlocal reopening
            if id_ and has_command(connection, id_):
                return False
            wanted = decide(before, command.stamp)
            check_change(before, wanted)
            after, reopening = with_side_effects(self._results_of(before), wanted)
            reason = phrase("with-dots", pieces=[command.reason, reopening]) if reopening else command.reason
            command = replace(command, id=id_ or command.id, reason=reason)
            store_pictures(connection, pictures or {})
            return store_rows(connection, command, changed_rows(before, after))

        changed = self.write(action, subject, store)
        if reopening:
            self.on_warning(reopening)
        return changed

    def _results_of(self, event: Event) -> Results:
        return self.results if event is self.event else Results(event, self.results)

    def next_undo(self) -> Command | None:
        with self.database.reading() as connection:
            return to_undo(connection, self.station.name)

    def next_redo(self) -> Command | None:
        with self.database.reading() as connection:
            return to_redo(connection, self.station.name)

    def undo(self) -> Command:
        return self._reverse(Step.UNDO, self.next_undo())

    def redo(self) -> Command:
        return self._reverse(Step.REDO, self.next_redo())

    def warnings_before(self, step: Step) -> list[str]:
        """What the next undo or redo would make no longer final. Nothing is changed."""
        target = self.next_undo() if step is Step.UNDO else self.next_redo()
        return self._store_opposite(step, target, keep=False) if target and self.event.locks else []

    def _reverse(self, step: Step, target: Command | None) -> Command:
        if target is None:
            undoing = step is Step.UNDO
            raise Refusal(
                tr("This laptop has nothing to undo.") if undoing else tr("This laptop has nothing to redo.")
            )
        for warning in self._store_opposite(step, target, keep=True):
            self.on_warning(warning)
        return target

    def _store_opposite(self, step: Step, target: Command, *, keep: bool) -> list[str]:
        if target.action in _CANNOT_BE_UNDONE:
            raise Refusal(tr(_CANNOT_BE_UNDONE[target.action]))
        warnings: list[str] = []

        def store(connection: Connection, command: Command, before: Event) -> bool:
            store_opposite(connection, replace(command, reverses=target.id), of=target)
            after = catch_up(connection, before)
            check_change(before, after)
            check_later_marks_survive(before, after, since=target.revision)
            warnings.extend(finality_warnings(self._results_of(before), self._results_of(after)))
            return keep

        self.write(target.action, target.subject, store, step)
        return warnings


def _could_be_a_retry(one: Command, other: Command) -> bool:
    """Whether one could be a second try at the other. An undo that is tried again takes back something else."""
    if one.step is not Step.DO or other.step is not Step.DO:
        return one.step is other.step
    return (one.action, one.subject) == (other.action, other.subject) and one.action not in _SAFE_TO_REPEAT


def begin_command(connection: Connection, station: Station, action: Action, subject: str) -> Command:
    revision = next_revision(connection)
    return Command(new_id(), revision, station.marker, station.name, _now(), "", action, subject)


def store_as_new(
    place: Place, event: Event, station: Station, pictures: Mapping[str, bytes] | None = None
) -> None:
    with new_database(place) as connection:
        store_pictures(connection, pictures or {})
        command = begin_command(connection, station, Action.CREATE_EVENT, event.name)
        store_rows(connection, command, changed_rows(None, event))
