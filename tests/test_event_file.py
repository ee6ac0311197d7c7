"""The write gate, the journal and undo, on real files and a real server."""

import json
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from app.bundled import MIGRATIONS
from app.domain.commands import Action
from app.domain.competitors import Competitor
from app.domain.kinds import Items, Whole
from app.domain.papers import Status
from app.domain.refusal import Outdated, Refusal
from app.domain.rounds import Round
from app.models import tables
from app.models.databases import database
from app.models.databases.opening import connect
from app.services import competitors, papers, rounds
from app.services.demo import demo_event

from .builders import event_of, every_kind, marks_of, pts, puzzle, scores, ticks, who
from .laptops import content, save, sql


def revalued(desk, kind):
    round_ = desk.event.rounds[0]
    first = round_.puzzles[0]
    rounds.change_puzzle(desk, round_.id, replace(first, parts=(replace(first.parts[0], kind=kind),)))


@pytest.mark.on_file_and_server
def test_an_event_comes_back_whole(desks):
    event = demo_event(12)
    desks(event)
    assert content(desks().event) == content(event)


def test_a_paper_is_on_disk_before_anyone_is_told(desks):
    desk, seen_by_another = desks(event_of(ticks(10, 20))), []
    desk.on_change = lambda own: seen_by_another.append(scores(desks()))
    save(desk, 1, ["r", "r"])
    assert seen_by_another == [{1: "30"}]
    assert [path.name for path in Path().glob("*event*")] == ["event.tally"]


def test_the_migrations_build_the_tables_that_the_code_uses(desks):
    desks(event_of())
    with closing(connect(Path("event.tally"))) as opened, opened.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
    known = [script.revision for script in ScriptDirectory(str(MIGRATIONS)).walk_revisions()]
    assert tuple(reversed(known)) == database.FORMAT_VERSIONS


def test_the_journal_holds_each_changed_mark_and_the_change_that_it_replaces(desks, station):
    desk = desks(event_of(ticks(10, 20)))
    save(desk, 1, ["r", "w"])
    save(desk, 1, ["r", "r"])
    (first, *_), (second, *about) = sql("select id, marker, station, action from commands order by revision")[
        1:
    ]
    new, replaces = map(
        json.loads, sql(f"select new_values, replaces from changes where command_id = '{second}'")[0]
    )
    field = f"marks.{desk.event.rounds[0].parts[1].key}"
    assert about == ["Day shift", station.name, "save-paper"]
    assert (new.keys(), new[field], replaces[field]) == (
        {field, "entered", "status", "deleted"},
        "r",
        [first],
    )


def test_repeating_a_command_or_changing_nothing_writes_nothing(desks):
    desk = desks(event_of(ticks(10)))
    save(desk, 1, ["r"])

    def add(event, stamp):
        return event.with_competitors([Competitor(len(event.roster) + 1, "Late Entrant")])

    assert desk.change(Action.ADD_COMPETITOR, "", add, id_="same")
    before = Path("event.tally").read_bytes()
    assert not desk.change(Action.ADD_COMPETITOR, "", add, id_="same")
    save(desk, 1, ["r"])
    assert Path("event.tally").read_bytes() == before


@pytest.mark.on_file_and_server
def test_undo_and_redo_walk_every_kind_of_command_across_restarts(desks):
    desk = desks(event_of(ticks(10, 20), ticks(5, 5, name="Round 2")))
    first, second = desk.event.rounds
    steps = [
        lambda: save(desk, 1, ["r", "w"]),
        lambda: save(desk, 1, ["p5", None], total=5),
        lambda: papers.check_paper(desk, save(desk, 1, ["p5", None], total=5)),
        lambda: papers.give_paper_to(
            desk, desk.event.papers_of(who(desk.event, 1).id)[0], who(desk.event, 2).id
        ),
        lambda: papers.move_to_round(desk, list(desk.event.pile(first.id).values()), second.id),
        lambda: rounds.add_puzzle(desk, first.id, puzzle("Tapa", 5, 6)),
        lambda: rounds.move_puzzle(desk, first.id, first.puzzles[0], 1),
        lambda: rounds.remove_puzzle(desk, second.id, second.puzzles[0]),
        lambda: rounds.move_round(desk, second, -1),
        lambda: competitors.swap_numbers(desk, who(desk.event, 1).id, who(desk.event, 2).id),
        lambda: competitors.remove_competitors(desk, list(desk.event.competitors)),
        lambda: rounds.remove_round(desk, second),
    ]
    states = [content(desk.event)]
    for step in steps:
        step()
        states.append(content(desk.event))
    for wanted in reversed(states[:-1]):
        desks().undo()
        assert content(desks().event) == wanted
    with pytest.raises(Refusal, match="nothing to undo"):
        desk.undo()
    for wanted in states[1:]:
        desk.redo()
        assert content(desk.event) == wanted


@pytest.mark.on_file_and_server
def test_something_new_ends_the_chance_to_redo(desks):
    desk = desks(event_of(ticks(10)))
    save(desk, 1, ["r"])
    desk.undo()
    save(desk, 2, ["r"])
    assert desk.next_redo() is None


@pytest.mark.on_file_and_server
def test_undo_takes_back_this_laptops_work_and_never_anothers(desks, other_station):
    desk, other = desks(event_of(ticks(10, 20))), desks(at=other_station)
    save(desk, 1, ["r", None])
    save(desk, 2, ["r", "r"])
    other.refresh()
    save(other, 1, ["r", "r"])
    desk.undo()
    with pytest.raises(Refusal, match="changed since"):
        desk.undo()
    assert scores(desks()) == {1: "30"}


@pytest.mark.parametrize(
    "add",
    [
        lambda desk: competitors.add_competitor(desk, Competitor(4, "Late Entrant")),
        lambda desk: rounds.add_puzzle(desk, desk.event.rounds[0].id, puzzle("Tapa", 5)),
        lambda desk: rounds.add_round(desk, ticks(1, name="Round 2")),
    ],
)
@pytest.mark.on_file_and_server
def test_undo_is_refused_when_a_later_paper_depends_on_it(desks, other_station, add):
    desk = desks(event_of(ticks(10)))
    add(desk)
    other = desks(at=other_station)
    save(other, len(other.event.roster), ["r", "r"], round_=len(other.event.rounds))
    with pytest.raises(Refusal):
        desk.undo()
    assert content(desks().event) == content(other.event)


@pytest.mark.on_file_and_server
def test_a_save_from_an_outdated_screen_is_refused(desks, other_station):
    desk, other = desks(event_of(ticks(10, 20))), desks(at=other_station)
    save(other, 1, ["r", "r"])
    with pytest.raises(Outdated, match="with 30 points, by Other laptop"):
        save(desk, 1, ["r", "w"])
    assert scores(desks()) == {1: "30"}


@pytest.mark.on_file_and_server
def test_a_revalued_puzzle_rescores_everyone(desks):
    desk = desks(event_of(ticks(10, 20)))
    save(desk, 1, ["r", "r"])
    revalued(desk, Whole(pts(15)))
    assert scores(desk) == {1: "35"}


@pytest.mark.on_file_and_server
def test_terms_that_would_make_a_saved_mark_impossible_are_refused(desks):
    desk = desks(event_of(Round("R", (puzzle("Differences", Items(8, pts(5))),))))
    save(desk, 2, ["n7"])
    with pytest.raises(Refusal, match=r"No\. 2 Solver 2 for 1 Differences"):
        revalued(desk, Items(6, pts(5)))


@pytest.mark.on_file_and_server
def test_a_removed_puzzle_comes_back_with_marks_of_a_paper_corrected_meanwhile(desks, other_station):
    desk = desks(event_of(ticks(10, 20)))
    save(desk, 1, ["r", "w"])
    rounds.remove_puzzle(desk, desk.event.rounds[0].id, desk.event.rounds[0].puzzles[0])
    save(desks(at=other_station), 1, ["r"])
    desk.undo()
    assert marks_of(desk, 1) == ["r", "r"]


@pytest.mark.on_file_and_server
def test_a_name_is_never_a_key_but_a_number_is_one_persons(desks):
    desk = desks(event_of(people=["Wei Lindaro"]))
    competitors.add_competitor(desk, Competitor(2, "Wei Lindaro"))
    with pytest.raises(Refusal, match="Number 2 belongs to Wei Lindaro"):
        competitors.add_competitor(desk, Competitor(2, "Ann Other"))


@pytest.mark.on_file_and_server
def test_a_pile_moves_to_a_round_with_other_puzzles_as_its_handwritten_totals(desks):
    desk = desks(event_of(ticks(10, 20), every_kind("Round 2")))
    with_total, without = save(desk, 1, ["r", "w"], total=10), save(desk, 2, ["r", "r"])
    with pytest.raises(Refusal, match=r"No\. 2 Solver 2"):
        papers.move_to_round(desk, [with_total, without], desk.event.rounds[1].id)
    papers.move_to_round(desk, [with_total], desk.event.rounds[1].id)
    assert (scores(desk), scores(desk, 2)) == ({2: "30"}, {1: "10"})
    assert desk.event.papers_of(with_total.entrant_id)[0].status is Status.TOTAL


@pytest.mark.on_file_and_server
def test_a_paper_is_never_moved_onto_another(desks):
    desk = desks(event_of(ticks(10)))
    first, second = save(desk, 1, ["r"]), save(desk, 2, ["w"])
    with pytest.raises(Refusal, match="already"):
        papers.give_paper_to(desk, first, second.entrant_id)


def test_a_missing_file_is_not_created_and_an_existing_one_not_overwritten(desks):
    with pytest.raises(Refusal, match="no event file"):
        desks()
    desks(event_of(people=1))
    with pytest.raises(Refusal, match="never overwritten"):
        desks(event_of(people=2))
    assert (len(desks().event.roster), sorted(p.name for p in Path().iterdir())) == (
        1,
        ["event.tally", "home"],
    )


def test_any_file_name_works(desks):
    desks(event_of(), name="Győr 100% #1 é.tally")
    assert len(desks(name="Győr 100% #1 é.tally").event.roster) == 3
