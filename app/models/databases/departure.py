"""The notice, left on a server, that its event has been moved to a file."""

from dataclasses import asdict

from sqlalchemy import Connection, delete, insert, select

from ...domain.stamps import Stamp
from .. import tables

_NOTICE = select(tables.departure.c.stamp)


def departure(connection: Connection) -> Stamp | None:
    stored = connection.scalar(_NOTICE)
    return Stamp(**stored) if stored else None


def set_departure(connection: Connection, stamp: Stamp | None) -> None:
    connection.execute(delete(tables.departure))
    if stamp:
        connection.execute(insert(tables.departure), {"stamp": asdict(stamp)})
