"""Fixtures for every test.

A test that uses `desks` runs on a file. Marked `on_server` it runs on a real PostgreSQL instead, and marked
`on_file_and_server` on both. The `server` fixture is that PostgreSQL: see scripts/throwaway_server.py.
"""

import os
from functools import cache

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"  # so that no test asks anything of the real desktop

import pytest
from hypothesis import HealthCheck, settings

from app.cli import main
from app.services.desk import Desk
from app.services.station import Station
from scripts.throwaway_server import ThrowawayServer, programs_folder

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def station(tmp_path, monkeypatch):
    """No test may touch the real user's settings or drafts."""
    monkeypatch.setenv("TALLYROOM_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    made = Station()
    made.set_marker("Day shift")
    return made


@pytest.fixture
def other_station(tmp_path):
    made = Station(tmp_path / "other-home")
    made.set_marker("Other laptop")
    return made


def need_devices(are_there, what):
    if not are_there:
        (pytest.fail if os.environ.get("TALLYROOM_REQUIRE_DEVICES") else pytest.skip)(f"needs {what}")


@pytest.fixture(scope="session")
def postgresql_is_installed():
    if programs_folder() is None:
        missing = "PostgreSQL is not installed, so the tests on a server cannot run"
        (pytest.fail if os.environ.get("TALLYROOM_REQUIRE_SERVER") else pytest.skip)(missing)


@pytest.fixture(scope="session")
def server(postgresql_is_installed):
    """server.new_place() is an empty database, and `with server.stopped():` a dropped connection."""
    with ThrowawayServer() as running:
        yield running


def pytest_generate_tests(metafunc):
    for marker, kinds in ("on_server", ["server"]), ("on_file_and_server", ["file", "server"]):
        if metafunc.definition.get_closest_marker(marker) and "places" in metafunc.fixturenames:
            metafunc.parametrize("places", kinds, indirect=True)
            return


@pytest.fixture
def places(request, tmp_path):
    """places(name) is where `desks` keeps the event of that name."""
    if getattr(request, "param", "file") == "file":
        return tmp_path.joinpath
    running = request.getfixturevalue("server")
    return cache(lambda name: running.new_place())


@pytest.fixture
def desks(places, station):
    """desks(event) makes the event's file; desks() opens that file again."""
    opened = []

    def desk(event=None, *, at=station, name="event.tally"):
        place = places(name)
        opened.append(Desk.create(place, event, at) if event else Desk.open(place, at))
        return opened[-1]

    yield desk
    for each in opened:
        each.close()


@pytest.fixture
def cli(capsys):
    """Run a command, check its exit status, and return what it printed."""

    def run(*words, status=0):
        try:
            got = main([str(word) for word in words])
        except SystemExit as exit_:
            got = exit_.code
        printed = capsys.readouterr()
        assert "unexpected" not in printed.err
        assert got == status, printed.err
        return printed

    return run
