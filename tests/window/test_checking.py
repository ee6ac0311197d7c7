"""The other ways through a pile: the second check, one puzzle at a time, and the grid."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.domain.kinds import Whole
from app.domain.rounds import Round
from app.services import papers, rounds
from tests.builders import event_of, marks_of, paper, pts, scores, ticks, with_totals

from .conftest import cells


def pile(launch, other_station, desks, order=(2, 3, 1), **rules):
    """Entered on another laptop, in this order."""
    desk = desks(event_of(ticks(10, 20, 40), people=4, **rules), at=other_station)
    for number in order:
        papers.save_paper(desk, paper(desk.event, number, "rwb" if number == 2 else "rrr"))
    return launch()


def way(person, number):
    person.function_key(10)
    person.type(f"{number}⏎")


def checked_by(person):
    event = person.event
    return {
        event.competitor(id_).number: p.checked.by
        for id_, p in event.pile(event.rounds[0].id).items()
        if p.checked
    }


def test_a_check_by_eye_follows_the_order_of_entry_and_records_both_markers(launch, other_station, desks):
    person, order = pile(launch, other_station, desks), []
    way(person, 4)
    for _ in range(3):
        person.type("⏎")
        order.append(person.mark.loop.entry.competitor.number)
        assert "Entered by Other laptop" in person.prompt
        person.type("+")
    assert order == [2, 3, 1]
    assert checked_by(person) == dict.fromkeys([1, 2, 3], "Day shift")
    assert person.mark.pile.count.text() == "3 of 3 checked"


def test_a_paper_corrected_during_the_check_is_not_counted_as_checked(launch, other_station, desks):
    person = pile(launch, other_station, desks)
    way(person, 4)
    person.type("⏎*" + "11⏎30⏎")
    assert (scores(person)[2], checked_by(person)) == ("30", {})


def test_a_blind_check_shows_nothing_and_confirms_the_same_keys(launch, other_station, desks):
    person = pile(launch, other_station, desks)
    way(person, 5)
    person.type("⏎")
    assert [row.state.mark for row in person.mark.marks.mark_list.rows] == [None] * 3
    person.type("10⏎10⏎")
    assert checked_by(person) == {2: "Day shift"}
    assert person.prompt.startswith("Checked: No. 2")


def test_a_blind_check_stops_at_the_puzzle_that_differs(launch, other_station, desks):
    person = pile(launch, other_station, desks)
    way(person, 5)
    person.type("⏎11")
    assert "2 Puzzle 2: saved as wrong, keyed as right" in person.prompt
    person.type("⌫0⏎⏎")
    assert checked_by(person) == {2: "Day shift"}
    person.type("⏎11⏎")
    assert "3 Puzzle 3: saved as right, keyed as blank" in person.prompt
    person.type("+30⏎")
    assert (scores(person)[3], checked_by(person).keys()) == ("30", {2})


def test_a_blind_check_of_a_lone_total_compares_the_totals(launch):
    person = launch(with_totals(event_of(Round("R")), [455]))
    way(person, 4)
    person.type("⏎545⏎")
    assert "Saved as a total of 455, keyed as a total of 545" in person.prompt
    person.type("⌫455⏎")
    assert checked_by(person).keys() == {1}


def test_one_puzzle_is_marked_across_a_pile_and_leaves_the_rest_alone(launch, other_station, desks):
    person = pile(launch, other_station, desks)
    way(person, 3)
    person.type("2⏎" + "⏎1⏎")
    assert "2: wrong → right" in person.prompt
    person.type("+" + "⏎⏎" + "4⏎0⏎")
    assert [marks_of(person, n) for n in (2, 3, 4)] == [list("rrb"), list("rrr"), [None, "w", None]]


def test_two_markers_of_different_puzzles_do_not_overwrite_each_other(launch, other_station, desks):
    person = pile(launch, other_station, desks, order=())
    way(person, 3)
    person.type("1⏎" + "1⏎1")
    theirs = paper(person.event, 1, [None, "r"])
    papers.save_marks(desks(at=other_station), theirs, dict.fromkeys(theirs.marks))
    person.type("⏎")
    assert marks_of(person, 1) == ["r", "r", None]


def test_the_grid_takes_the_same_keys_and_keeps_the_same_guards(launch):
    person = launch(event_of(ticks(10, 20, 40)))
    way(person, 2)
    person.type("⏎101⏎50⏎" + "⏎01")
    assert cells(person.mark.marks.grid)[:2] == [
        ["1", "Solver 1", "✓", "✗", "✓", "50"],
        ["2", "Solver 2", "✗", "✓", "", ""],
    ]
    person.type("↓")
    assert "This row is not saved" in person.prompt
    person.type("⌫⏎25⏎")
    assert scores(person) == {1: "50"}
    person.type("⌫20⏎" + "⏎")
    assert (scores(person)[2], person.mark.loop.entry.competitor.number) == ("20", 3)


def test_a_click_in_the_grid_opens_that_mark_and_changing_it_is_still_deliberate(
    launch, other_station, desks
):
    person = pile(launch, other_station, desks)
    way(person, 2)
    person.settle()
    grid = person.mark.marks.grid
    QTest.mouseClick(
        grid.viewport(), Qt.MouseButton.LeftButton, pos=grid.visualRect(grid.model().index(1, 3)).center()
    )
    assert "already saved" in person.prompt
    person.type("+1⏎30⏎")
    assert marks_of(person, 2) == list("rrb")


def test_a_cover_from_before_a_revaluing_is_explained_and_not_blamed_on_the_marker(launch):
    person = launch(event_of(ticks(10, 20, 40)))
    person.type("1⏎11⏎30⏎")
    desk, (round_,) = person.workspace.live.desk, person.event.rounds
    first = round_.puzzles[0]
    rounds.change_puzzle(
        desk, round_.id, replace(first, parts=(replace(first.parts[0], kind=Whole(pts(50))),))
    )
    person.type("1⏎")
    assert "The cover's 30 is from before a puzzle was revalued" in person.prompt
    person.type("+⏎⏎")
    assert person.prompt.startswith("Saved: No. 1 Solver 1 – 70")
    way(person, 5)
    person.type("⏎11⏎30⏎")
    assert checked_by(person).keys() == {1}
    way(person, 1)
    person.type("1⏎+10⏎⏎")
    assert "revalued" in person.prompt
    assert "dropped key" not in person.prompt


def test_a_rejected_total_is_not_typed_on_when_its_draft_is_resumed(launch):
    person = launch(event_of(ticks(10, 20, 40)))
    person.type("1⏎11⏎40⏎")
    way(person, 1)
    person.type("1⏎+⏎30⏎")
    assert scores(person) == {1: "30"}
