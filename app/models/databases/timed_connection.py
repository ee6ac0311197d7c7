"""A PostgreSQL connection that gives up on a server which has stopped answering.

No socket option can do this: while the server's processes hang, its kernel still acknowledges every packet.
"""

import time
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen

SECONDS_OF_SILENCE = 4.0

_Result = TypeVar("_Result")


class NoAnswer(Exception):
    """It is no psycopg error, since SQLAlchemy would answer one by connecting again, and so wait a second time."""


class TimedConnection(psycopg.Connection[Any]):
    def wait(self, gen: PQGen[_Result], *arguments: Any, **options: Any) -> _Result:
        """psycopg does all its waiting here."""
        try:
            return super().wait(_until_silence(gen), *arguments, **options)
        except NoAnswer:
            self.pgconn.finish()  # the server rolls back whatever it has not been told to commit
            raise


def _until_silence(exchange: PQGen[_Result]) -> PQGen[_Result]:
    """Ten times a second, psycopg says whether the socket is ready. A long transfer is not cut short."""
    last_heard = time.monotonic()
    try:
        wanted = next(exchange)
        while True:
            ready = yield wanted
            if not ready and time.monotonic() - last_heard > SECONDS_OF_SILENCE:
                raise NoAnswer
            wanted = exchange.send(ready)
            last_heard = time.monotonic() if ready else last_heard
    except StopIteration as finished:
        result: _Result = finished.value
        return result
