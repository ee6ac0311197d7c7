"""What an event file and a server have in common: transactions, the format's version, and migrating."""

import sqlite3
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ClassVar

from sqlalchemy import Connection, Engine, inspect, text
from sqlalchemy.exc import DBAPIError, IntegrityError, NoResultFound

from ...bundled import MIGRATIONS
from ...domain.places import Place
from ...domain.refusal import StorageTrouble, Unusable
from ...language import tr
from ..whole_file import FORMAT_VERSIONS, SIGNS_OF_DAMAGE

# Alembic keeps its connection in module globals, so two threads would each migrate the other's database.
_ALEMBIC = threading.Lock()


def not_an_event(place: Place) -> Unusable:
    return Unusable(tr("{place} is not a Tallyroom event. Choose one that Tallyroom made.", place=place))


def damaged(place: Place) -> Unusable:
    return Unusable(tr("{place} is damaged, and was left as it is. Go on from a backup.", place=place))


class Database(ABC):
    """One connection, for one thread."""

    place: Place
    # Why it cannot be reached, if another connection has found that out already.
    known_trouble: Callable[[], str] = staticmethod(lambda: "")
    _engine: Engine
    _BEGIN_READING: ClassVar[tuple[str, ...]]
    _BEGIN_WRITING: ClassVar[tuple[str, ...]]

    @abstractmethod
    def _trouble(self, error: DBAPIError) -> StorageTrouble: ...

    @abstractmethod
    def _prepare(self) -> None:
        """Before each transaction."""

    @abstractmethod
    def is_intact(self, *, thorough: bool = False) -> bool: ...

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[Connection]:
        self._prepare()
        try:
            with self._engine.connect() as connection:
                for statement in opening:
                    connection.exec_driver_sql(statement)
                yield connection
                connection.commit()
        except DBAPIError as error:
            raise self._trouble(error) from error

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Every read inside sees one moment."""
        with self._transaction(*self._BEGIN_READING) as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """On disk when the block ends."""
        with self._transaction(*self._BEGIN_WRITING) as connection:
            yield connection

    def is_current(self) -> bool:
        """Whether it has the newest format. What is no event, damaged or too new is refused."""
        with self.reading() as connection:
            version = format_of(connection) if inspect(connection).has_table("alembic_version") else ""
        self._refuse_unknown(version)
        if not self.is_intact():
            raise damaged(self.place)
        return version == FORMAT_VERSIONS[-1]

    def check_format(self, connection: Connection) -> None:
        """Another laptop may have upgraded the event since it was opened here."""
        self._refuse_unknown(format_of(connection))

    def check_not_left(self, connection: Connection) -> None:
        """Refuses once the event has been moved away from here. That is only ever recorded on a server."""
        return

    def _refuse_unknown(self, version: str) -> None:
        if not version.startswith("tallyroom_"):
            raise not_an_event(self.place)
        if version not in FORMAT_VERSIONS:
            raise Unusable(
                tr(
                    "{place} was made by a newer Tallyroom. Update Tallyroom on this laptop.",
                    place=self.place,
                )
            )


def format_of(connection: Connection) -> str:
    return str(connection.scalar(text("SELECT version_num FROM alembic_version")))


@contextmanager
def refusing_damage(place: Place) -> Iterator[None]:
    """Around reading what is stored."""
    try:
        yield
    except (*SIGNS_OF_DAMAGE, sqlite3.Error, IntegrityError, NoResultFound) as error:
        raise damaged(place) from error


def migrate(connection: Connection, version: str = "head") -> None:
    with _ALEMBIC:
        from alembic import command
        from alembic.config import Config

        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        config.attributes["connection"] = connection
        command.upgrade(config, version)
