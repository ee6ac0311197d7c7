"""A real PostgreSQL server for tests and trials: on loopback, with a password, in a folder of its own.

    with ThrowawayServer() as server:
        place = server.new_place()  # an empty database, for Desk.create or copies.copy_event
        with server.stopped():
            ...

`str(place)` is the address without the password, and `place.password` the password.
Tests get a running one from the `server` fixture in tests/conftest.py.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, Self

from app.domain.places import Server

USER = "marker"
# PostgreSQL refuses to run as root.
_ACCOUNT = "postgres" if os.name == "posix" and os.geteuid() == 0 else None


def programs_folder() -> Path | None:
    """None where no server is installed. Debian keeps its programs off the PATH."""
    if os.name != "posix":  # the server is stopped with signals
        return None
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).resolve().parent if found else None


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class ThrowawayServer:
    def __init__(self, *, fsync: bool = False) -> None:
        """Without `fsync` it is quicker, and still survives anything but a power cut."""
        if (programs := programs_folder()) is None:
            raise RuntimeError(
                "PostgreSQL is not installed. On Debian or Ubuntu: sudo apt-get install postgresql"
            )
        self._programs, self._fsync, self._numbers = programs, fsync, count(1)
        self.port, self.password = _free_port(), secrets.token_hex(8)

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="tallyroom-server-"))
        try:
            self._make_cluster()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        with suppress(RuntimeError):  # it may be stopped already
            self.stop()
        shutil.rmtree(self._folder)

    def _run(self, program: str, *arguments: str) -> None:
        # A file, since the server would hold a pipe open after pg_ctl has ended.
        with tempfile.TemporaryFile("w+") as output:
            command = [str(self._programs / program), "--pgdata", "data", *arguments]
            if subprocess.call(command, cwd=self._folder, user=_ACCOUNT, stdout=output, stderr=output):
                output.seek(0)
                raise RuntimeError(f"{program} failed: {output.read()}")

    def _make_cluster(self) -> None:
        secret = self._folder / "password"
        secret.write_text(self.password)
        if _ACCOUNT:
            for path in self._folder, secret:
                shutil.chown(path, _ACCOUNT)
        login = f"--username={USER}", "--pwfile=password", "--auth=scram-sha-256"
        self._run("initdb", *login, "--encoding=UTF8", "--locale=C", "--no-sync")
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\nfsync = {self._fsync}\n")
            settings.write("unix_socket_directories = ''\n")

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait")

    def stop(self) -> None:
        """Like a crash: nobody is warned, and the next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @contextmanager
    def stopped(self) -> Iterator[None]:
        self.stop()
        try:
            yield
        finally:
            self.start()

    def _processes(self) -> list[int]:
        """The server that this started, and its children."""
        main = int((self._folder / "data" / "postmaster.pid").read_text().split()[0])
        listing = subprocess.run(
            ["ps", "-A", "-o", "pid=,ppid="], capture_output=True, text=True, check=True
        ).stdout
        pairs = (map(int, line.split()) for line in listing.splitlines())
        return [main, *(pid for pid, parent in pairs if parent == main)]

    def _signal(self, processes: list[int], number: int) -> None:
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process, number)

    def hang(self) -> None:
        """Connections stay open and are accepted, but nothing answers. The main process stops first, and starts no more."""
        self._signal(self._processes()[:1], signal.SIGSTOP)
        self._signal(self._processes(), signal.SIGSTOP)

    def resume(self) -> None:
        self._signal(self._processes(), signal.SIGCONT)

    @contextmanager
    def hanging(self) -> Iterator[None]:
        self.hang()
        try:
            yield
        finally:
            self.resume()

    def place(self, database: str) -> Server:
        return Server(f"postgresql://{USER}@127.0.0.1:{self.port}/{database}", self.password)

    def connect(self, place: Server) -> Any:
        """Past Tallyroom, as another program would."""
        import psycopg

        return psycopg.connect(place.url, password=self.password, autocommit=True)

    def new_place(self) -> Server:
        name = f"event_{next(self._numbers)}"
        with self.connect(self.place("postgres")) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.place(name)
