"""An event on a PostgreSQL server: one database for each event."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from ...domain.places import Server, password_in
from ...domain.refusal import EventMoved, PasswordNeeded, Refusal, StorageTrouble
from ...language import tr
from .database import Database
from .departure import departure

# A pulled cable gives no error of its own, so silence is taken as one after a few seconds.
_CONNECTION = {
    "connect_timeout": 2,  # for each of a name's addresses, of which there are often two
    "tcp_user_timeout": 4000,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "keepalives_count": 2,
    "client_encoding": "utf8",
}
# A wait for another laptop's save must end before it could be taken for a hung server.
# The second setting frees the others when a laptop dies in the middle of a save.
_SETTINGS = "-c lock_timeout=3s -c idle_in_transaction_session_timeout=30s -c synchronous_commit=on"
_SECONDS_OF_REST = 1.0  # after a hang, so that several requests in a row do not each wait for it


def _url(server: Server) -> URL:
    """The password is taken out first, so that no part of it can be read as a host and end up in a message."""
    try:
        url = make_url(server.address)
    except (ArgumentError, ValueError):
        # Not repeated, since there is no telling which part of it is a password.
        raise Refusal(
            tr("That is not a server's address. Write it like postgresql://user@host/database.")
        ) from None
    return url.set(
        drivername="postgresql+psycopg", password=server.password or password_in(server.url) or None
    )


def _timed_connection(dialect: Any, record: Any, arguments: list[Any], options: dict[str, Any]) -> Any:
    from .timed_connection import TimedConnection

    return TimedConnection.connect(*arguments, **options)


class EventServer(Database):
    _BEGIN_READING = ("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY",)
    # Writers queue at the revision row, and each then sees all that was saved before it.
    _BEGIN_WRITING = ("SET TRANSACTION ISOLATION LEVEL READ COMMITTED",)

    place: Server

    def __init__(self, server: Server) -> None:
        if find_spec("psycopg") is None:
            raise Refusal(tr('A server needs its driver. Install it with: pip install "psycopg[binary]"'))
        self.place, url = server, _url(server)
        options = {
            key: value
            for key, value in (_CONNECTION | {"options": _SETTINGS}).items()
            if key not in url.query
        }
        # The ping replaces a connection that a restart of the server has ended.
        self._engine = create_engine(url, connect_args=options, pool_size=1, pool_pre_ping=True)
        event.listen(self._engine, "do_connect", _timed_connection)
        self._resting_until = 0.0

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[Connection]:
        from .timed_connection import NoAnswer

        try:
            with super()._transaction(*opening) as connection:
                yield connection
        except NoAnswer:
            self._engine.dispose()
            raise self._hung() from None

    def _hung(self) -> StorageTrouble:
        self._resting_until = time.monotonic() + _SECONDS_OF_REST
        return self._not_answering()

    def _not_answering(self) -> StorageTrouble:
        return StorageTrouble(
            tr("{place} does not answer. Check the network and the server, and try again.", place=self.place)
        )

    def check_not_left(self, connection: Connection) -> None:
        if stamp := departure(connection):
            raise EventMoved(
                tr(
                    "The event was moved off this server to a file on {laptop}, by {marker}. Nothing more can be saved here. "
                    "Go on at that laptop, or save the event elsewhere and merge it there later.",
                    laptop=stamp.station,
                    marker=stamp,
                )
            )

    def _trouble(self, error: DBAPIError) -> StorageTrouble:
        said = str(error.orig).partition("\n")[0].rpartition("failed: ")[2].removeprefix("FATAL:").strip()
        if "password authentication" in said or "no password" in said:
            return PasswordNeeded(
                tr("{place} needs the right password. Type it, or set PGPASSWORD.", place=self.place)
            )
        if "connection timeout expired" in str(error.orig):
            return self._hung()
        if not self.place.may_be_shown:  # nor may the reason be, which quotes parts of it
            return StorageTrouble(
                tr("{place} cannot be used. Write it like postgresql://user@host/database.", place=self.place)
            )
        if "does not exist" in said:
            return StorageTrouble(
                tr(
                    "{place}: {why}. Check the address, or make the database with createdb.",
                    place=self.place,
                    why=said,
                )
            )
        return StorageTrouble(
            tr(
                "{place} cannot be used ({why}). Check the network and the server, and try again.",
                place=self.place,
                why=said,
            )
        )

    def _prepare(self) -> None:
        """A server that is known to be gone would keep the window waiting for seconds."""
        if trouble := self.known_trouble():
            raise StorageTrouble(trouble)
        if time.monotonic() < self._resting_until:
            raise self._not_answering()

    def is_intact(self, *, thorough: bool = False) -> bool:
        """The server looks after its own pages, and reports a damaged one when it is read."""
        return True
