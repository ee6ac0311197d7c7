"""Copying an event, restoring a backup, going on elsewhere when its place fails, and testing its integrity."""

from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Connection

from ..domain.commands import Action, Command
from ..domain.event import Event
from ..domain.phrases import phrase
from ..domain.places import Place, Server
from ..domain.refusal import Refusal
from ..language import tr
from ..models.changed_rows import changed_rows
from ..models.databases.database import damaged, refusing_damage
from ..models.databases.departure import set_departure
from ..models.databases.opening import connect, copy_database
from ..models.journal.conflicts import replace_clashes
from ..models.journal.merge import command_ids, keep_first_versions, take_in
from ..models.journal.pictures import store_pictures
from ..models.journal.resolve import differs_from_journal
from ..models.journal.write import store_fields, store_rows, wait_for_other_writers
from .backups import Backup, backups_of, copy_to_second_folder, take_backup
from .desk import Desk, store_as_new
from .station import Station


def copy_event(source: Place, target: Place) -> None:
    """With a connection of its own, so any thread may call it. The source is not written, even to upgrade it."""
    with closing(connect(source)) as database:
        database.is_current()
        copy_database(database, target)


def move_event(desk: Desk, target: Place) -> Desk:
    """A server is closed before it is copied, so that no other laptop's save is left behind on it."""
    leaves_server = isinstance(desk.place, Server)
    if leaves_server:
        _set_departure(desk, leaving=True)
    try:
        copy_event(desk.place, target)
        return Desk.open(target, desk.station)
    except BaseException:
        if leaves_server:
            with suppress(Refusal):
                reopen_server(desk)
        raise


def reopen_server(desk: Desk) -> None:
    """It takes saves again. What was saved in the file meanwhile comes back by a merge."""
    _set_departure(desk, leaving=False)


def _set_departure(desk: Desk, *, leaving: bool) -> None:
    with desk.database.writing() as connection:
        wait_for_other_writers(connection)
        set_departure(connection, desk.stamp_now() if leaving else None)


def back_up_now(desk: Desk) -> list[str]:
    """Returns warnings: the change that this follows is saved either way."""
    try:
        warning = copy_to_second_folder(take_backup(desk.database, desk.station), desk.station)
    except Refusal as refusal:
        warning = tr("No backup was taken. {why}", why=refusal)
    return [warning] if warning else []


def restore(backup: Backup, target: Path, station: Station) -> Desk:
    """As a new file: neither the backup nor the damaged event is touched."""
    copy_event(backup.file, target)
    return Desk.open(target, station)


def rescue(desk: Desk, target: Path) -> Desk:
    """Go on in a new file with all that the window knows. It can be merged with the old place later."""
    if target.exists():
        raise Refusal(
            tr("{file} already exists, and is never overwritten. Choose another name.", file=target)
        )
    for source in _states_of(desk):
        with suppress(Refusal):
            return _going_on_from(source, desk, target)
    store_as_new(target, desk.event, desk.station)
    return _brought_up_to_date(Desk.open(target, desk.station), desk)


def _states_of(desk: Desk) -> list[Path]:
    """The files that hold an earlier or later state of the desk's event, latest first. A copy that went its
    own way is none: bringing that up to date would undo its work."""
    # A server that has gone would only keep the marker waiting.
    files = [desk.place] if isinstance(desk.place, Path) else []
    files += [backup.file for backup in backups_of(desk.station, desk.event.id, desk.place)]
    known, lengths = desk.backlog.known(), {}
    for file in files:
        with suppress(Refusal), closing(connect(file)) as database, database.reading() as connection:
            ids = command_ids(connection)
            if ids <= known or ids >= known:
                lengths[file] = len(ids)
    return sorted(lengths, key=lambda file: -lengths[file])


def _going_on_from(source: Path, desk: Desk, target: Path) -> Desk:
    copy_event(source, target)
    try:
        return _brought_up_to_date(Desk.open(target, desk.station), desk)
    except Refusal:
        target.unlink(missing_ok=True)
        raise


def _brought_up_to_date(copy: Desk, desk: Desk) -> Desk:
    def store(connection: Connection, command: Command, before: Event) -> bool:
        if desk.backlog.earlier <= copy.backlog.known():
            # The very commands, so that a later merge knows them, and sees later corrections as such.
            take_in(connection, desk.backlog.arrivals(desk.event.revision), command)
            keep_first_versions(connection, desk.event.clashes)
        elif not store_rows(connection, command, changed_rows(before, desk.event)):
            store_fields(connection, command, {})
        store_pictures(connection, desk.backlog.arrivals(desk.event.revision).pictures)
        replace_clashes(connection, desk.event.clashes)
        return True

    if not desk.backlog.known() <= copy.backlog.known():
        copy.write(Action.RESCUE_EVENT, phrase("rescued", place=str(desk.place)), store)
    return copy


def check_integrity(desk: Desk) -> None:
    """Every page and index, and every stored value against the history."""
    intact = desk.database.is_intact(thorough=True)
    with desk.database.reading() as connection, refusing_damage(desk.place):
        if not intact or differs_from_journal(connection):
            raise damaged(desk.place)
