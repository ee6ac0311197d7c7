import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"

import pytest
from hypothesis import HealthCheck, settings

from app.cli import main
from app.services.desk import Desk
from app.services.station import Station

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


@pytest.fixture
def desks(tmp_path, station):
    """desks(event) makes the event's file; desks() opens that file again."""
    opened = []

    def desk(event=None, *, at=station, name="event.tally"):
        path = tmp_path / name
        opened.append(Desk.create(path, event, at) if event else Desk.open(path, at))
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
