"""Copying an event, restoring a backup, going on elsewhere when its place fails, and testing its integrity."""

from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Connection

from ..domain.commands import Action, Command
from ..domain.event import Event
from ..domain.places import Place
from ..domain.refusal import Refusal, Unusable
from ..models import journal
from ..models.database import DAMAGED
from ..models.opening import connect, copy_database
from ..models.records import changed_rows
from .backups import Backup, backups_of, copy_to_second_folder, take_backup
from .desk import Desk
from .station import Station


def copy_event(source: Place, target: Place) -> None:
    """With a connection of its own, so any thread may call it. The source is not written, even to upgrade it."""
    with closing(connect(source)) as database:
        database.is_current()
        copy_database(database, target)


def back_up_now(desk: Desk) -> list[str]:
    """Returns warnings: the change that this follows is saved either way."""
    try:
        warning = copy_to_second_folder(take_backup(desk.database, desk.station), desk.station)
    except Refusal as refusal:
        warning = f"No backup was taken. {refusal}"
    return [warning] if warning else []


def restore(backup: Backup, target: Path, station: Station) -> Desk:
    """As a new file: neither the backup nor the damaged event is touched."""
    copy_event(backup.file, target)
    return Desk.open(target, station)


def rescue(desk: Desk, target: Path) -> Desk:
    """Go on in a new file with all that the window knows. It can be merged with the old place later."""
    if target.exists():
        raise Refusal(f"{target} already exists, and is never overwritten. Choose another name.")
    backups = [backup.file for backup in backups_of(desk.station, desk.event.id, desk.place)]
    # A server that has gone would only keep the marker waiting.
    for source in [desk.place, *backups] if isinstance(desk.place, Path) else backups:
        with suppress(Refusal):
            copy_event(source, target)
            if rescued := _brought_up_to_date(Desk.open(target, desk.station), desk):
                return rescued
            target.unlink()
    return Desk.create(target, desk.event, desk.station)


def _brought_up_to_date(copy: Desk, desk: Desk) -> Desk | None:
    """None if the copy is no earlier or later state of the desk's own event."""
    with copy.database.reading() as connection:
        if journal.leads_on_from(connection, desk.head):
            return copy
    if copy.event.id != desk.event.id or copy.event.revision >= desk.event.revision:
        copy.close()
        return None

    def store(connection: Connection, command: Command, before: Event) -> bool:
        return journal.store_rows(connection, command, changed_rows(before, desk.event))

    copy.write(Action.RESCUE_EVENT, f"what was newer than the backup of {desk.place}", store)
    return copy


def check_integrity(desk: Desk) -> None:
    """Every page and index, and every stored value against the history."""
    intact = desk.database.is_intact(thorough=True)
    with desk.database.reading() as connection, suppress(ValueError, LookupError, TypeError, AttributeError):
        if intact and not journal.strays_from_journal(connection):
            return
    raise Unusable(f"{desk.place} {DAMAGED}")
