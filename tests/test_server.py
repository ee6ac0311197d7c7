"""An event on a real PostgreSQL server."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

import pytest
from sqlalchemy import select

from app.domain.places import Server, place_from, without_passwords
from app.domain.refusal import Outdated, PasswordNeeded, Refusal, StorageTrouble, Unusable
from app.models import tables
from app.models.databases.opening import connect
from app.services import backups, copies, papers
from app.services.conflicts import compare_with_saved
from app.services.demo import demo_event
from app.services.desk import Desk
from app.services.errors import log_error
from app.services.watch import ChangeWatcher

from .builders import event_of, marks_of, paper, scores, ticks
from .laptops import content, history_of, merge, save, sql, titles

pytestmark = pytest.mark.on_server


def every_row(place):
    with closing(connect(place)) as database, database.reading() as connection:
        return {
            name: sorted(map(repr, connection.execute(select(table, *(c.is_(None) for c in table.columns)))))
            for name, table in tables.metadata.tables.items()
        }


def with_password_inside(place, password):
    return place.url.replace("@", f":{password}@")


def test_an_event_moves_to_the_server_and_back_whole_with_its_history(server, station):
    start, place, end = Path("start.tally"), server.new_place(), Path("end.tally")
    with Desk.create(start, demo_event(6), station) as desk:
        papers.check_paper(desk, next(iter(desk.event.pile(desk.event.rounds[0].id).values())))
        copies.copy_event(start, place)
        with Desk.open(place, station) as moved:
            assert (moved.event, history_of(moved)) == (desk.event, history_of(desk))
    copies.copy_event(place, end)
    assert every_row(start) == every_row(place) == every_row(end)
    with Desk.open(end, station) as back:
        assert back.undo().action == "check-paper"


def test_a_database_that_holds_anything_is_never_overwritten(desks, station):
    desk = desks(event_of(people=1))
    Desk.create(Path("other.tally"), event_of(people=2), station).close()
    with pytest.raises(Refusal, match="never overwritten"):
        copies.copy_event(Path("other.tally"), desk.place)
    assert len(desks().event.roster) == 1


def test_two_stations_see_each_others_saves(desks, other_station):
    desk, other = desks(event_of(ticks(10, 20))), desks(at=other_station)
    save(desk, 1, ["r", "w"])
    save(other, 2, ["r", "r"])
    watcher = ChangeWatcher(desk)
    watcher.stop(wait=True)
    assert watcher.head == other.head != desk.head
    desk.refresh()
    assert scores(desk) == scores(other) == {1: "10", 2: "30"}


def test_an_outdated_save_is_refused_and_then_settled_mark_by_mark(desks, other_station):
    desk, other = desks(event_of(ticks(10, 20, 40))), desks(at=other_station)
    save(other, 1, ["r", "r", "w"])
    mine = paper(desk.event, 1, ["r", "w", "r"])
    with pytest.raises(Outdated):
        papers.save_paper(desk, mine)
    desk.refresh()
    comparison = compare_with_saved(desk, mine, lambda chosen, seen: papers.save_paper(desk, chosen, seen))
    assert [dispute.about for dispute in comparison.disputes] == ["2 Puzzle 2", "3 Puzzle 3"]
    comparison.settle([0, 1])
    assert marks_of(desks(), 1) == ["r", "r", "r"]


def test_marking_goes_on_in_a_backup_while_the_server_is_down_and_merges_back(desks, server, other_station):
    desk, other = desks(event_of(ticks(10, 20), people=4)), desks(at=other_station)
    copies.back_up_now(desk)
    save(other, 1, ["r", "w"])
    save(desk, 2, ["r", "w"])
    save(other, 3, ["r", "w"])
    with server.stopped():
        with pytest.raises(StorageTrouble, match="Check the network"):
            save(desk, 4, ["r", "r"])
        watcher = ChangeWatcher(desk)
        watcher.stop(wait=True)
        assert "cannot be used" in watcher.trouble
        rescued = copies.rescue(desk, Path("rescued.tally"))
    with rescued:
        assert history_of(rescued)[1:] == history_of(other)[1:]
        save(rescued, 4, ["r", "r"])
        # Each side corrects a paper that was saved after the backup.
        save(rescued, 2, ["w", "w"])
        save(other, 1, ["r", "r"])
        merge(desk, rescued)
    assert (scores(desk), titles(desk), desk.trouble) == ({1: "30", 2: "0", 3: "10", 4: "30"}, [], "")
    copies.check_integrity(desk)


def test_a_servers_backup_is_an_ordinary_event_file(desks, station):
    desk = desks(event_of(ticks(10)))
    save(desk, 1, ["r"])
    assert copies.back_up_now(desk) == []
    (backup,) = backups.all_backups(station)
    assert sql("pragma integrity_check", backup.file) == [("ok",)]
    with Desk.open(backup.file, station) as file:
        assert (content(file.event), history_of(file)) == (content(desk.event), history_of(desk))


def test_a_station_stops_writing_once_a_newer_tallyroom_has_upgraded_the_event(desks, server):
    desk = desks(event_of(ticks(10)))
    with server.connect(desk.place) as newer:
        newer.execute("update alembic_version set version_num = 'tallyroom_999'")
    with pytest.raises(Unusable, match="newer Tallyroom"):
        save(desk, 1, ["r"])


def test_each_way_of_not_getting_in_says_what_to_do(server, station, monkeypatch):
    monkeypatch.delenv("PGPASSWORD", raising=False)
    empty = server.new_place()
    for password in "", "a wrong one":
        with pytest.raises(PasswordNeeded, match="needs the right password"):
            Desk.open(replace(empty, password=password), station)
    with pytest.raises(StorageTrouble, match="createdb"):
        Desk.open(server.place("password_club"), station)
    with pytest.raises(Unusable, match="not a Tallyroom event"):
        Desk.open(empty, station)


def test_a_password_may_hold_any_character_and_be_given_in_any_way(server, station, monkeypatch):
    place, password = server.new_place(), "s3cret: @/?#&é"
    Desk.create(place, event_of(), station).close()
    with server.connect(place) as connection:
        connection.execute(f"create role guest login password '{password}' in role marker")
    guest = Server(place.url.replace("marker", "guest"))
    ways = [
        replace(guest, password=password),
        Server(with_password_inside(guest, password)),
        Server(with_password_inside(guest, quote(password, safe=""))),
        Server(f"{guest.url}?password={password}"),
    ]
    for way in ways:
        with Desk.open(way, station) as desk:
            assert (str(desk.place), desk.event.name) == (guest.url, "Test Open")
    monkeypatch.setenv("PGPASSWORD", password)
    Desk.open(guest, station).close()


def test_the_password_is_in_no_file_and_no_message(server, station, cli, tmp_path):
    address = with_password_inside(server.new_place(), server.password)
    (tmp_path / "stick").mkdir()
    station.remember("second_folder", str(tmp_path / "stick"))
    with Desk.create(Path("event.tally"), event_of(ticks(10)), station):
        said = [cli("backup", "event.tally", address)]
    with Desk.open(Server(address), station) as desk:
        station.note_opened(desk.place)
        copies.back_up_now(desk)
        save(desk, 1, ["r"])
        copies.rescue(desk, Path("rescued.tally")).close()
        said += [log_error(ValueError(f"{address} and {desk.place!r}")), repr(desk.database._engine)]
    said += [
        cli("merge", "event.tally", address),
        cli("backup", address, "back.tally"),
        cli("check", address),
    ]
    said += [cli("backup", "event.tally", address, status=1), cli("check", f"{address}_gone", status=1)]
    said.append(cli("check", address.replace("@127.0.0.1", ""), status=1))
    files = {path.name: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    assert {"station.json", "origin.json", "errors.log", "rescued.tally"} <= files.keys()
    assert [name for name, held in files.items() if server.password.encode() in held] == []
    assert [words for words in said if server.password in str(words)] == []


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("postgresql://marker:a@b/c@host:5432/open", "postgresql://marker@host:5432/open"),
        ("postgres://marker@club:secret@host/open", "postgres://marker@club@host/open"),
        ("postgresql://host/open?password=two words&user=marker", "postgresql://host/open?user=marker"),
        ("postgresql://host:5432/open?user=marker&password=a@b&c", "postgresql://host:5432/open?user=marker"),
        ("postgresql://host/open?password=a&sslpassword=b", "postgresql://host/open"),
        ("postgresql://marker@host:5432/open", "postgresql://marker@host:5432/open"),
    ],
)
def test_an_address_is_shown_without_its_password(given, shown):
    assert without_passwords(given) == shown


@pytest.mark.parametrize(
    "address",
    [
        " postgresql://ann:Zq7word@127.0.0.1:1/x ",
        "jdbc:postgresql://ann:Zq7word@127.0.0.1:1/x",
        "jdbc:postgresql://127.0.0.1:1/x?user=ann&password=Zq7word",
        "host=127.0.0.1 port=1 password=Zq7word",
        "host=127.0.0.1 port=1 password = 'two Zq7word'",
        "Host=127.0.0.1;Port=1;Pwd=Zq7word",
        "postgresql:/ann:Zq7word@127.0.0.1:1/x",
        "postgresql//ann:Zq7word@127.0.0.1:1/x",
        "postgrsql://ann:Zq7word@127.0.0.1:1/x",
        '"postgresql://ann:Zq7word@127.0.0.1:1/x"',
        "ann:Zq7word@127.0.0.1:1/x",
        "postgresql://ann:Zq7word/x",
        "//ann:Zq7word@127.0.0.1:1/x",
        "postgresql:/ann:Zq7word@127.0.0.1:1/x.tally",
        "postgresql://ann@127.0.0.1:1/x?pasword=Zq7word",
        "postgresql://ann@127.0.0.1:1/x -p Zq7word",
        "postgresql://ann;Zq7word@127.0.0.1:1/x",
        "postgresql://ann@127.0.0.1:1/x?passwd=Zq7word",
        "postgresql://ann@127.0.0.1:1/x password=Zq7word",
    ],
)
def test_a_mistyped_address_never_shows_its_password(address, cli, station):
    said = [cli("check", address, status=1), cli("report", address, "standings", status=1)]
    station.note_opened(place_from(address))
    said += [file.read_text() for file in station.folder.glob("*.*")]
    assert "Zq7word" not in str(said)
    assert "postgresql://" in said[0].err


def test_nor_does_wrong_usage_that_quotes_the_words_of_one(cli):
    assert "Zq7word" not in cli("check", "host=127.0.0.1", "port=1", "password=Zq7word", status=2).err


@pytest.mark.parametrize(
    "name", ["night 12:30 @desk.tally", r"C:\Users\ann@home\event", "postgres/event", "./a:b@c"]
)
def test_a_file_with_an_odd_name_is_still_a_file(name):
    assert not isinstance(place_from(name), Server)
