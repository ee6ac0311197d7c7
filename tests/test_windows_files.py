"""What Windows and its virus scanners do to files. Elsewhere, only that much of Windows is stood in for."""

import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from app.domain.refusal import Refusal
from app.models import disk
from app.services import backups
from app.views.widgets.choices import file_stem
from tests.builders import ROOT, event_of, ticks


@pytest.fixture
def desk(desks):
    return desks(event_of(ticks(10, 20)))


@pytest.fixture
def scanner(monkeypatch):
    """scanner(seconds) holds the next file that is to be moved, for that long."""
    replace, timers = Path.replace, []

    def hold_for(seconds):
        held = []

        def replace_unless_held(source, target):
            if not held:
                held.append(source.open("rb"))
                timers.append(threading.Timer(seconds, held[0].close))
                timers[0].start()
            if not held[0].closed and os.name != "nt":
                raise PermissionError(13, "The file is being used by another process")
            return replace(source, target)

        monkeypatch.setattr(Path, "replace", replace_unless_held)
        return lambda: timers[0].join()

    return hold_for


def files_in(station):
    return sorted(file.name for file in (station.folder / "backups").rglob("*.tally"))


def test_a_backup_waits_for_a_file_that_a_scanner_holds(desk, station, scanner):
    scanner(1.5)
    backup = backups.take_backup(desk.database, station)
    assert (backups.all_backups(station), files_in(station)) == ([backup], [backup.file.name])


def test_a_file_that_is_held_too_long_leaves_no_empty_backup(desk, station, scanner, monkeypatch):
    monkeypatch.setattr(disk, "SECONDS_TO_WAIT_FOR_A_HOLDER", 0.1)
    wait_for_the_scanner = scanner(1)
    with pytest.raises(Refusal, match="another"):
        backups.take_backup(desk.database, station)
    wait_for_the_scanner()
    assert files_in(station) == []


@pytest.mark.parametrize(
    "spoil", [lambda whole: b"", lambda whole: whole[:5000], lambda whole: b"x" * len(whole)]
)
def test_a_backup_that_does_not_open_is_never_offered(desk, station, spoil):
    good, newest = (backups.take_backup(desk.database, station) for _ in range(2))
    newest.file.write_bytes(spoil(newest.file.read_bytes()))
    assert backups.all_backups(station) == [good]
    assert backups.take_backup(desk.database, station).number == 3


@pytest.mark.parametrize("name", ["con.pdf", "a?b.pdf", "AUX.csv", "nul/sheet.pdf", "lpt1.xlsx"])
def test_a_name_that_windows_forbids_is_called_that(desk, cli, monkeypatch, name):
    monkeypatch.setattr(disk, "IS_WINDOWS", True)
    said = cli("report", "event.tally", "standings", "-o", name, status=1).err
    assert f"Windows allows no file or folder called “{Path(name).parts[0]}”. Choose a name without" in said


def test_an_event_s_file_cannot_be_called_aux(cli, monkeypatch):
    monkeypatch.setattr(disk, "IS_WINDOWS", True)
    assert "Windows allows no file" in cli("new", "Aux.tally", "--template", "school", status=1).err


def test_an_event_called_aux_is_offered_a_name_that_windows_allows():
    assert (file_stem("Aux"), file_stem("Aux Open")) == ("aux_", "aux-open")


def test_a_file_s_name_in_another_case_is_the_same_event_on_windows(desk, station, monkeypatch):
    monkeypatch.setattr(os.path, "normcase", str.lower)
    backup = backups.take_backup(desk.database, station)
    assert backups.backups_of(station, desk.event.id, Path("EVENT.TALLY")) == [backup]
    assert backups.exist_of(station, Path("EVENT.TALLY"))
    station.note_opened(Path("event.tally"))
    station.note_opened(Path("EVENT.TALLY"))
    assert [place.name for place in station.recent_events] == ["EVENT.TALLY"]


def test_a_csv_has_a_byte_order_mark_when_redirected_to_a_file_and_none_in_a_pipe(desk):
    command = [sys.executable, ROOT / "main.py", "report", "event.tally", "standings", "--format", "csv"]
    for mode in "wb", "ab":
        with Path("standings.csv").open(mode) as file:
            subprocess.run(command, stdout=file, check=True)
    piped = subprocess.check_output(command)
    assert piped.startswith(b"Rank,")
    assert Path("standings.csv").read_bytes() == b"\xef\xbb\xbf" + piped + piped
