"""Events of the released first format, in today's program.

tallyroom_1_copy.tally is tallyroom_1.tally after that release went on with it on another laptop: it revalued Vama to 40,
added Late Loop, marked and checked No. 5, finalised Teams, and printed one sheet of each kind.
"""

import shutil
from dataclasses import replace

import pytest

from app.review.printouts import on_the_wall
from app.services import backups, copies, rounds

from .builders import ROOT, report_json, scores
from .laptops import merge, saved, sql, titles

DATA = ROOT / "tests" / "data"
PRINTED = [
    "Announcer's list",
    "Best of each country",
    "Every kind",
    "Every kind: slips",
    "Standings",
    "Team standings",
    "Teams",
]


@pytest.fixture
def released_copy(tmp_path):
    return shutil.copy(DATA / "tallyroom_1_copy.tally", tmp_path / "copy.tally")


def format_of(path):
    return sql("select version_num from alembic_version", path)[0][0]


def sheets_that_stand(desk):
    return sorted(sheet.title for sheet in on_the_wall(desk.results) if not sheet.changes)


def final_rounds(desk):
    return [round_.name for round_ in desk.event.rounds if desk.results.is_final(round_.id)]


@pytest.mark.on_file_and_server
def test_checks_locks_and_printed_sheets_still_stand_after_the_upgrade(released_copy, places, desks, station):
    copies.copy_event(released_copy, places("event.tally"))
    desk = desks()
    assert sheets_that_stand(desk) == PRINTED
    assert final_rounds(desk) == ["Sprint", "Teams"]
    assert all(saved(desk, number).checked for number in (1, 5))
    [backup] = backups.all_backups(station)
    assert (backup.occasion, format_of(backup.file)) == ("before an upgrade", "tallyroom_1")
    copies.check_integrity(desk)


@pytest.mark.on_file_and_server
def test_a_copy_from_the_release_merges_into_a_labelled_event(released_copy, places, desks, tmp_path):
    copies.copy_event(shutil.copy(DATA / "tallyroom_1.tally", tmp_path / "old.tally"), places("event.tally"))
    desk, untouched = desks(), released_copy.read_bytes()
    first, earlier_conflicts = desk.event.rounds[0], titles(desk)
    rounds.change_puzzle(desk, first.id, replace(first.puzzles[0], label="A.1"))
    merge(desk, released_copy)
    listed = desk.event.rounds[0].parts
    assert (str(listed[0]), str(listed[-1])) == ("A.1 Vama", "8 Late Loop")
    assert (scores(desk)[1], scores(desk)[5]) == ("727.5", "51")
    assert (titles(desk), final_rounds(desk)) == (earlier_conflicts, ["Sprint", "Teams"])
    assert released_copy.read_bytes() == untouched
    copies.check_integrity(desk)


def test_a_report_reads_the_released_format_without_upgrading_it(released_copy, cli):
    untouched = released_copy.read_bytes()
    rows = report_json(cli, "puzzles", "--round", 1, event=released_copy)["rows"]
    assert (rows[0]["label"], rows[0]["name"], rows[0]["max"]) == (None, "Vama", "40")
    assert released_copy.read_bytes() == untouched
