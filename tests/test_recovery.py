"""Backups, upgrades, and going on when the event's file fails."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import pytest

from app.bundled import MIGRATIONS
from app.domain.competitors import Competitor
from app.domain.papers import digest_of
from app.domain.refusal import Refusal, StorageTrouble, Unusable
from app.models.databases.database import FORMAT_VERSIONS
from app.services import backups, competitors, copies, papers
from app.services.station import Station
from app.services.watch import BackupRoutine
from tests.builders import paper, who

from .builders import event_of, marks_of, scores, ticks, write
from .laptops import content, history_of, merge, save, sides, sql, titles

EVENT = Path("event.tally")


@pytest.fixture
def desk(desks):
    made = desks(event_of(ticks(10, 20), people=4))
    save(made, 1, ["r", "w"])
    return made


@pytest.fixture
def stick(tmp_path, station):
    (tmp_path / "stick").mkdir()
    station.remember("second_folder", str(tmp_path / "stick"))
    return tmp_path / "stick"


def back_up(desk, occasion=""):
    return backups.take_backup(desk.database, desk.station, occasion)


def numbers_in(folder):
    return sorted(int(file.name[:6]) for file in folder.rglob("*.tally"))


def pretend_earlier_backups(backup, numbers):
    """Dated backwards, as by a wrong clock."""
    for number in numbers:
        shutil.copy(backup.file, backup.file.with_name(f"{number:06} {2999 - number}-01-01 00.00.tally"))


# Backups


def test_rotation_keeps_the_newest_some_older_and_those_taken_for_a_reason(desk, station, stick):
    back_up(desk)
    pretend_earlier_backups(back_up(desk, "before a merge"), range(3, 50))
    copies.back_up_now(desk)
    assert numbers_in(station.folder) == [1, 2, 16, 31, *range(36, 51)]
    assert numbers_in(stick) == [50]


def test_a_half_made_backup_is_cleared_away_unless_it_may_still_be_under_way(desk):
    folder = back_up(desk).file.parent
    for name in ".old.unfinished", ".old.unfinished-journal":
        os.utime(write(folder / name, "left by a kill"), (0, 0))
    write(folder / ".new.unfinished", "another program's")
    back_up(desk)
    assert [file.name for file in folder.glob(".*")] == [".new.unfinished"]


def test_the_number_of_backups_has_a_limit(desk, station):
    pretend_earlier_backups(back_up(desk), range(2, 900))
    back_up(desk)
    assert numbers_in(station.folder) == [*range(526, 886, 15), *range(886, 901)]


def test_the_routine_backs_up_at_the_start_and_the_end_but_only_what_has_changed(desk, station, desks):
    BackupRoutine(desk).stop(wait=True)
    assert numbers_in(station.folder) == [1]
    routine = BackupRoutine(desk)
    save(desk, 2, ["r", "r"])
    routine.stop(wait=True)
    assert scores(desks(name=routine.last.file)) == {1: "10", 2: "30"}


def test_a_pulled_stick_is_a_warning_and_is_used_again_once_it_is_back(desk, station, stick):
    assert copies.back_up_now(desk) == []
    stick.rename("in a pocket")
    save(desk, 2, ["r", "r"])
    assert copies.back_up_now(desk) == [f"No second backup: {stick} is missing or full."]
    assert not stick.exists()
    Path("in a pocket").rename(stick)
    assert copies.back_up_now(desk) == []
    assert (numbers_in(station.folder), numbers_in(stick)) == ([1, 2, 3], [1, 3])


def test_a_spare_laptop_restores_from_a_dead_ones_stick(desk, stick, other_station):
    copies.back_up_now(desk)
    other_station.remember("second_folder", str(stick))
    (backup,) = backups.all_backups(other_station)
    with copies.restore(backup, Path("restored.tally"), other_station) as restored:
        assert (backup.event_name, restored.event) == ("Test Open", desk.event)


def test_two_laptops_backups_on_one_stick_do_not_rotate_each_other_away(desk, desks, stick, other_station):
    copies.back_up_now(desk)
    pretend_earlier_backups(backups.all_backups(desk.station)[-1], range(2, 50))
    other_station.remember("second_folder", str(stick))
    spare = desks(at=other_station)
    for _ in range(2):
        copies.back_up_now(spare)
    assert numbers_in(stick) == [1, 1, 2, *range(2, 50)]


def test_restoring_makes_a_new_file_and_touches_neither_the_event_nor_the_backup(desk, station):
    backup = back_up(desk)
    save(desk, 2, ["r", "r"])
    before = EVENT.read_bytes(), backup.file.read_bytes()
    with pytest.raises(Refusal, match="never overwritten"):
        copies.restore(backup, EVENT, station)
    with copies.restore(backup, Path("restored.tally"), station) as restored:
        save(restored, 3, ["w", "r"])
        assert scores(restored) == {1: "10", 3: "20"}
    assert (EVENT.read_bytes(), backup.file.read_bytes()) == before


# Upgrades


@pytest.fixture
def next_format(tmp_path, monkeypatch):
    """next_format(statement) turns the program into a later one, with one more migration."""

    def release(*statements):
        folder = Path(shutil.copytree(MIGRATIONS, tmp_path / "migrations"))
        steps = "; ".join(f"op.execute({statement!r})" for statement in statements)
        (folder / "versions" / "next.py").write_text(
            f"from alembic import op\nrevision, down_revision = 'tallyroom_next', {FORMAT_VERSIONS[-1]!r}\n"
            f"def upgrade(): {steps}\n"
        )
        monkeypatch.setattr("app.models.databases.database.MIGRATIONS", folder)
        monkeypatch.setattr(
            "app.models.databases.database.FORMAT_VERSIONS", (*FORMAT_VERSIONS, "tallyroom_next")
        )

    return release


ADD_COLUMN = "alter table competitors add column motto text"


def format_of(path):
    return sql("select version_num from alembic_version", path)[0][0]


@pytest.mark.on_file_and_server
def test_an_upgrade_is_preceded_by_a_backup_in_the_old_format(desk, desks, station, stick, next_format):
    next_format(ADD_COLUMN)
    upgraded = desks()
    assert (upgraded.event, upgraded.database.is_current()) == (desk.event, True)
    taken = [(backup.occasion, format_of(backup.file)) for backup in backups.all_backups(station)]
    assert taken == [("before an upgrade", FORMAT_VERSIONS[-1])] * 2


def test_nothing_is_upgraded_without_a_backup(desk, desks, station, next_format):
    next_format(ADD_COLUMN)
    write(station.folder / "backups", "in the way")
    before = EVENT.read_bytes()
    with pytest.raises(StorageTrouble, match="No backup"):
        desks()
    assert EVENT.read_bytes() == before


def test_an_upgrade_that_fails_half_way_leaves_the_file_as_it_was(desk, desks, next_format):
    next_format(ADD_COLUMN, ADD_COLUMN)
    before = EVENT.read_bytes()
    with pytest.raises(StorageTrouble):
        desks()
    assert EVENT.read_bytes() == before


def test_a_copy_in_an_older_format_is_merged_without_being_upgraded(desk, desks, next_format):
    shutil.copy(EVENT, "old.tally")
    old = desks(name="old.tally")
    save(old, 2, ["r", "r"])
    next_format(ADD_COLUMN)
    before, upgraded = old.place.read_bytes(), desks()
    merge(upgraded, old)
    assert (scores(upgraded), old.place.read_bytes()) == ({1: "10", 2: "30"}, before)


# A file that fails while it is open


@contextmanager
def full_disk():
    """No file may grow beyond a few bytes."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only():
    """Permissions do not bind root, but SQLite never writes a file whose header has a write version above 2."""
    before = EVENT.read_bytes()
    EVENT.write_bytes(before[:18] + b"\x03" + before[19:])
    yield
    EVENT.write_bytes(before)


@contextmanager
def vanished():
    EVENT.rename("elsewhere")
    yield
    assert not EVENT.exists()
    Path("elsewhere").rename(EVENT)


@contextmanager
def locked():
    with pytest.MonkeyPatch.context() as patch, closing(sqlite3.connect(EVENT)) as other:
        patch.setattr("app.models.whole_file._SECONDS_TO_WAIT_FOR_A_LOCK", 0.01)
        other.execute("begin exclusive")
        yield


@contextmanager
def overwritten():
    before = EVENT.read_bytes()
    EVENT.write_bytes(b"Name,Country\n" * 500)
    yield
    EVENT.write_bytes(before)


@pytest.mark.parametrize(
    ("failing", "message"),
    [
        (full_disk, "full"),
        (read_only, "read-only"),
        (vanished, "no longer there"),
        (locked, "locked by another program"),
        (overwritten, "not a Tallyroom event"),
    ],
)
def test_a_save_that_fails_says_why_and_can_be_tried_again(desk, desks, failing, message):
    with failing(), pytest.raises(StorageTrouble, match=message):
        save(desk, 2, ["r", "r"])
    assert message in desk.trouble
    assert scores(desk) == scores(desks()) == {1: "10"}
    save(desk, 2, ["r", "r"])
    assert (scores(desks()), desk.trouble) == ({1: "10", 2: "30"}, "")


def test_a_backup_on_a_full_disk_is_a_warning_and_leaves_no_half_file(desk, station):
    with full_disk():
        (warning,) = copies.back_up_now(desk)
    assert warning.startswith("No backup was taken")
    assert [path for path in (station.folder / "backups").rglob("*") if path.is_file()] == []


def test_a_new_marker_is_not_forgotten_on_a_full_disk(station):
    with full_disk():
        station.set_marker("Night shift")
        station.note_opened(EVENT)
    station.note_opened(EVENT)
    assert Station().marker == "Night shift"


@pytest.mark.parametrize("failing", [vanished, locked, overwritten])
def test_saving_elsewhere_keeps_all_and_merges_back_without_false_conflicts(desk, failing):
    back_up(desk)
    save(desk, 2, ["r", "r"])
    with failing():
        rescued = copies.rescue(desk, Path("rescued.tally"))
    with rescued:
        assert content(rescued.event) == content(desk.event)
        assert history_of(rescued)[-3:] == history_of(desk)
        save(rescued, 2, ["r", "w"])
        merge(desk, rescued)
    assert (scores(desk), titles(desk)) == ({1: "10", 2: "10"}, [])


@pytest.mark.parametrize("backup", ["none", "damaged", "from before opening", "from after opening"])
def test_saving_elsewhere_keeps_open_conflicts_whatever_backup_there_is(desk, desks, other_station, backup):
    shutil.copy(EVENT, "other.tally")
    taken, other = back_up(desk), desks(name="other.tally", at=other_station)
    for each, mark in (desk, "r"), (other, "b"):
        competitors.add_competitor(each, Competitor(5, f"Late {mark}"))
        save(each, 1, ["r", mark])
    merge(desk, other)
    backups.all_backups(desk.station)[0].file.unlink()
    if backup == "none":
        taken.file.unlink()
    elif backup == "damaged":
        sql("update papers set marks = '{rot'", taken.file)
    failed = desk if backup in ("damaged", "from after opening") else desks()
    with vanished():
        rescued = copies.rescue(failed, Path("rescued.tally"))
    with rescued:
        assert content(rescued.event) == content(desk.event)
        copies.check_integrity(rescued)
        save(rescued, 2, ["r", "r"])
        merge(desk, rescued)
    assert (scores(desk), len(titles(desk))) == ({1: "30", 2: "30"}, 2)
    assert sides(desk) == {"2 Puzzle 2": ["right", "blank"]}


@pytest.mark.parametrize("saves_here", [1, 2])
def test_a_file_replaced_by_another_laptops_copy_is_noticed_and_neither_loses_work(desk, desks, saves_here):
    shutil.copy(EVENT, "other.tally")
    save(desks(name="other.tally"), 4, ["w", "r"])
    for number in range(2, 2 + saves_here):
        save(desk, number, ["r", "r"])
    shutil.copyfile("other.tally", EVENT)
    with pytest.raises(StorageTrouble, match="replaced by another copy"):
        save(desk, 1, ["w", "w"])
    assert EVENT.read_bytes() == Path("other.tally").read_bytes()
    with copies.rescue(desk, Path("rescued.tally")) as rescued:
        merge(rescued, desk)
        assert (scores(rescued), titles(rescued)) == (scores(desk) | {4: "20"}, [])


def test_a_file_replaced_by_a_later_state_of_itself_is_simply_read(desk, desks):
    shutil.copy(EVENT, "other.tally")
    save(desks(name="other.tally"), 2, ["w", "r"])
    Path("other.tally").replace(EVENT)
    save(desk, 3, ["r", "r"])
    assert scores(desks()) == {1: "10", 2: "20", 3: "30"}


def test_saving_elsewhere_never_overwrites_and_says_when_that_place_fails_too(desk):
    with pytest.raises(Refusal, match="never overwritten"):
        copies.rescue(desk, EVENT)
    with pytest.raises(StorageTrouble, match="Choose another folder"):
        copies.rescue(desk, Path("no such folder", "rescued.tally"))
    assert marks_of(desk, 1) == ["r", "w"]


# A file that does not open


def another_database():
    sql("create table notes (line text)", "other.db")
    return Path("other.db").read_bytes()


def after(statement):
    def spoiled():
        sql(statement)
        return EVENT.read_bytes()

    return spoiled


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (lambda: b"", "not a Tallyroom event"),
        (lambda: b"Name,Country\n" * 50, "not a Tallyroom event"),
        (another_database, "not a Tallyroom event"),
        (lambda: EVENT.read_bytes()[:30_000], "damaged"),
        (lambda: EVENT.read_bytes().replace(b"Solver 2", b"Solver \xff"), "damaged"),
        (after("update papers set marks = '{rot'"), "damaged"),
        (after("update event set locks = '[]'"), "damaged"),
        (after("delete from commands"), "damaged"),
        (after("drop table papers"), "damaged"),
        (after("update alembic_version set version_num = 'tallyroom_999'"), "newer Tallyroom"),
    ],
)
def test_a_file_that_does_not_open_is_never_written(desk, desks, bad, message):
    before = write("bad.tally", bad()).read_bytes()
    with pytest.raises(Unusable, match=message):
        desks(name="bad.tally")
    assert Path("bad.tally").read_bytes() == before


def test_a_damaged_file_has_its_backups_offered_and_is_not_backed_up_itself(desk, station):
    good = back_up(desk)
    EVENT.write_bytes(EVENT.read_bytes()[:-4096] + bytes(4096))
    assert "damaged" in copies.back_up_now(desk)[0]
    assert backups.exist_of(station, EVENT)
    assert backups.all_backups(station) == [good]


def test_a_mark_changed_behind_the_historys_back_is_found_by_the_check(desk, cli):
    assert "intact" in cli("check", EVENT).out
    sql("""update papers set marks = replace(marks, '"w"', '"r"')""")
    assert "damaged" in cli("check", EVENT, status=1).err


def test_a_backup_ends_even_if_a_save_falls_between_all_of_its_steps(desks, monkeypatch, tmp_path):
    desk, totals = desks(event_of(ticks(1000))), iter(range(1, 1000))

    class Interrupted(sqlite3.Connection):
        def backup(self, target, *, progress, **options):
            def save_meanwhile(status, remaining, pages):
                if remaining:
                    saved = desk.event.paper(desk.event.rounds[0].id, who(desk.event, 1).id)
                    papers.save_paper(desk, paper(desk.event, 1, total=next(totals)), digest_of(saved))
                progress(status, remaining, pages)

            super().backup(target, progress=save_meanwhile, **options)

    monkeypatch.setattr("app.models.databases.sqlite._PAGES_A_STEP", 8)
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Interrupted))
    copies.copy_event(desk.place, tmp_path / "copy.tally")
    assert scores(desks(name="copy.tally")) == scores(desk) != {}
