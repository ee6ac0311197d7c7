"""An event on a PostgreSQL server: one database for each event."""

from importlib.util import find_spec

from sqlalchemy import URL, create_engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from ..domain.places import Server, password_in
from ..domain.refusal import PasswordNeeded, Refusal, StorageTrouble
from .database import Database

# A pulled cable gives no error of its own, so silence is taken as one after a few seconds.
_CONNECTION = {
    "connect_timeout": 3,
    "tcp_user_timeout": 4000,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "keepalives_count": 2,
    "client_encoding": "utf8",
}
# The second frees the others when a laptop dies in the middle of a save.
_SETTINGS = "-c lock_timeout=10s -c idle_in_transaction_session_timeout=30s -c synchronous_commit=on"


def _url(server: Server) -> URL:
    """The password is taken out first, so that no part of it can be read as a host and end up in a message."""
    try:
        url = make_url(str(server))
    except (ArgumentError, ValueError):
        # Not repeated, since there is no telling which part of it is a password.
        raise Refusal(
            "That is not a server's address. Write it like postgresql://user@host/database."
        ) from None
    return url.set(
        drivername="postgresql+psycopg", password=server.password or password_in(server.url) or None
    )


class EventServer(Database):
    _BEGIN_READING = ("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY",)
    # Writers queue at the revision row, and each then sees all that was saved before it.
    _BEGIN_WRITING = ("SET TRANSACTION ISOLATION LEVEL READ COMMITTED",)

    def __init__(self, server: Server) -> None:
        if find_spec("psycopg") is None:
            raise Refusal('A server needs its driver. Install it with: pip install "psycopg[binary]"')
        self.place, url = server, _url(server)
        options = {
            key: value
            for key, value in (_CONNECTION | {"options": _SETTINGS}).items()
            if key not in url.query
        }
        # The ping replaces a connection that a restart of the server has ended.
        self._engine = create_engine(url, connect_args=options, pool_size=1, pool_pre_ping=True)

    def _trouble(self, error: DBAPIError) -> StorageTrouble:
        said = str(error.orig).partition("\n")[0].rpartition("failed: ")[2].removeprefix("FATAL:").strip()
        if "password authentication" in said or "no password" in said:
            return PasswordNeeded(f"{self.place} needs the right password. Type it, or set PGPASSWORD.")
        if "does not exist" in said:
            return StorageTrouble(
                f"{self.place}: {said}. Check the address, or make the database with createdb."
            )
        return StorageTrouble(
            f"{self.place} cannot be used ({said}). Check the network and the server, and try again."
        )

    def _prepare(self) -> None:
        """The pool looks after the connection."""

    def is_intact(self, *, thorough: bool = False) -> bool:
        """The server looks after its own pages, and reports a damaged one when it is read."""
        return True
