"""The Mark page's list: cards, repairs, and the mouse alone."""

import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.domain.bonus import Bonus
from app.domain.kinds import Items, Judged, Whole
from app.domain.marks import RIGHT
from app.domain.rounds import Part, Puzzle, Round
from app.marking.keys import Key
from app.views.mark.part_row import PARTIAL
from tests.builders import event_of, marks_of, paper, pts, puzzle, scores, ticks

LEFT, CONTROL = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier


def mark_list(person):
    person.settle()
    return person.mark.marks.mark_list


def test_a_split_puzzle_is_one_card_with_its_points_and_its_subtotal(launch):
    parts = (Part(Whole(pts(points)), group=group) for points, group in [(20, 0), (25, 0), *[(20, 1)] * 4])
    person = launch(event_of(Round("R", (Puzzle("Penthouse", tuple(parts)), puzzle("Tapa", 45)))))
    person.type("1⏎1011")
    (card,), rows = mark_list(person).cards, mark_list(person).rows
    assert (card.accessibleName(), card.subtotal) == ("1 Penthouse, 125 (20 + 25 + 80 (4 × 20))", "60")
    assert [card.geometry().contains(row.geometry()) for row in rows] == [True] * 6 + [False]
    assert rows[2].x() > rows[0].x()


def test_no_subtotal_shows_where_the_sum_is_hidden(launch):
    person = launch(event_of(Round("R", (puzzle("Twins", 20, 35),)), require_total=True))
    person.type("1⏎11")
    assert mark_list(person).cards[0].subtotal == ""


def sizes_of_44(seed):
    chance, sizes = random.Random(seed), []
    while sum(sizes) < 44:
        sizes.append(min(chance.choice([1, 1, 2, 2, 3, 4, 6]), 44 - sum(sizes)))
    return sizes


@pytest.mark.parametrize("sizes", [[1] * 44, [2] * 22, [3] * 14 + [2], [11] * 4, *map(sizes_of_44, range(6))])
@pytest.mark.parametrize("part_name", ["", "large grid"])
def test_44_marks_fit_the_screen_and_no_puzzle_breaks_across_columns(launch, sizes, part_name):
    puzzles = (Puzzle("Name", tuple(Part(Whole(pts(20)), part_name) for _ in range(size))) for size in sizes)
    shown = mark_list(launch(event_of(Round("R", tuple(puzzles)))))
    assert not shown.verticalScrollBar().isVisible()
    assert all(shown.viewport().rect().contains(row.geometry()) for row in shown.rows)
    assert len(shown.cards) == sum(size > 1 for size in sizes)


POWERS = ticks(1, 2, 4, 8, 16, 32, 64, 128)


def on_screen(person):
    return "".join(row.state.mark or "?" for row in mark_list(person).rows)


def test_a_dropped_key_is_put_in_and_the_rest_move_down(launch):
    person = launch(event_of(POWERS))
    person.type("1⏎10" + "01101" + "⏎181⏎-")  # the third key, a 1, was dropped
    person.key(Qt.Key.Key_Home)
    person.type("++*+")
    assert (on_screen(person), scores(person)) == ("rw?wrrwr", {})
    assert person.prompt.startswith("Make room at 3, and move the later marks down?")
    person.type("⌫")
    assert on_screen(person) == "rwwrrwrb"
    person.key(Qt.Key.Key_Down, CONTROL)
    person.type("+1⏎⏎")
    assert ("".join(marks_of(person, 1)), scores(person)) == ("rwrwrrwr", {1: "181"})
    assert not person.workspace.live.desk.results.rounds[POWERS.id].shifted


def test_a_doubled_key_is_taken_out_and_the_last_part_gets_the_key_that_was_refused(launch):
    person = launch(event_of(POWERS))
    person.type("1⏎100101101⌫")
    person.key(Qt.Key.Key_Home)
    person.type("+")
    person.click("Remove a mark")
    person.type("+⏎181⏎")
    assert "".join(marks_of(person, 1)) == "rwrwrrwr"


def test_a_shift_says_what_drops_off_and_backspace_takes_it_back(launch):
    person = launch(event_of(ticks(1, 2, 4)))
    person.type("1⏎101---*+")
    assert "The mark of 3 drops off the end." in person.prompt
    person.type("+⌫")
    assert on_screen(person) == "rwr"


def test_a_mark_is_not_shifted_onto_a_puzzle_that_cannot_take_it(launch):
    person = launch(
        event_of(Round("R", (puzzle("Loop", 10), puzzle("Spots", Items(5, pts(2))), puzzle("Cave", 9))))
    )
    person.type("1⏎13--*+")
    assert person.prompt.startswith("2 Spots cannot take its neighbour's mark")
    assert on_screen(person) == "rn3?"


def test_two_papers_under_each_others_numbers_are_swapped_in_one_step(launch):
    event = event_of(ticks(10, 20))
    person = launch(event.with_papers([paper(event, 1, "rw"), paper(event, 2, "wr")]))
    person.type("1⏎")
    person.function_key(9)
    form = person.dialog
    person.type("2")
    assert "No. 2 Solver 2 has a paper already (20)" in form.swap_notice.text()
    person.click("Swap")
    assert scores(person) == {1: "20", 2: "10"}
    person.control("Z")
    assert scores(person) == {1: "10", 2: "20"}


def tap(person, keys):
    pad = person.mark.prompt.digits
    for key in keys:
        person.settle()
        assert pad.isVisible()
        QTest.mouseClick(pad, LEFT, pos=pad.keys[key].center())


def test_a_whole_paper_goes_in_by_the_mouse_alone(launch):
    kinds = (
        puzzle("Loop", 10),
        puzzle("Cave", 20),
        puzzle("Words", Items(40, pts(1))),
        puzzle("Essay", Judged(pts(9))),
    )
    person = launch(event_of(Round("R", kinds), people=12))
    tap(person, ["1", "3", Key.BACK, "2"])
    person.click("Open the paper")
    for row, button in zip(mark_list(person).rows, [RIGHT, PARTIAL], strict=False):
        QTest.mouseClick(row, LEFT, pos=row.buttons()[button].center())
    for figure in "7.5", "33", "4":
        tap(person, figure)
        person.click("Take it")
    person.click("Go to the total")
    tap(person, "54.5")
    person.click("Save")
    assert (marks_of(person, 12), scores(person)) == (["r", "p7.5", "n33", "p4"], {12: "54.5"})


def test_the_minutes_left_go_in_by_the_mouse_too(launch):
    person = launch(event_of(ticks(10, minutes=30, bonus=Bonus(pts(1)))))
    person.type("1⏎1⏎⏎")
    person.click("Yes: type the minutes left")
    tap(person, "12")
    person.click("Save")
    assert scores(person) == {1: "22"}
