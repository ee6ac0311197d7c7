"""Keys and clicks go where the marker means them to, and the screen says what came of them."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QListView

from app.domain.competitors import Competitor
from app.services import finalising
from tests.builders import event_of, marks_of, scores, ticks

from .conftest import cells


def two_rounds(**more):
    return event_of(ticks(10, 20, 40), ticks(5, 15, 25, name="Round 2", **more))


def double_click_first_match(person, box):
    """At its right end, which lies over the buttons of the first puzzle."""
    row = person.mark.marks.mark_list.rows[0]
    place = box.matches.mapTo(person.window, QPoint(0, 14))
    place.setX(row.mapTo(person.window, row.buttons()["r"].center()).x())
    QTest.mouseDClick(person.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)


def test_a_double_click_on_a_name_opens_the_paper_and_marks_nothing(launch):
    person = launch(two_rounds())
    person.type("solver")
    double_click_first_match(person, person.mark.finder)
    entry = person.mark.loop.entry
    assert (entry.competitor.number, entry.mark_list.marks, entry.mark_list.cursor) == (1, {}, 0)


def test_a_double_click_on_one_puzzle_does_not_choose_the_puzzle_too(launch):
    person = launch(two_rounds())
    person.function_key(10)
    person.type("3")
    double_click_first_match(person, person.mark.top.picker)
    assert person.prompt.startswith("Which puzzle?")


def test_enter_presses_the_button_that_has_the_keyboard_and_not_a_list_beside_it(launch):
    person = launch(two_rounds())
    person.menu("Close event")
    person.window.start.buttons[0].setFocus()
    person.type("⏎")
    assert person.dialog.windowTitle() == "New event"
    assert person.workspace is None


def test_enter_on_a_round_of_the_overview_opens_that_round(launch):
    person = launch(two_rounds())
    page = person.page("overview")
    page.to_do.list.setCurrentRow(0)
    page.rounds.selectRow(1)
    page.rounds.setFocus()
    person.type("⏎")
    assert person.mark.banner.title == "Round 2"


@pytest.mark.parametrize("back", ["⏎", "⌫", "/⏎", "2⌫⌫"])
def test_the_keypad_alone_gets_out_of_a_round_list_that_was_opened_by_mistake(launch, back):
    person = launch(two_rounds())
    person.type(f"/{back}1⏎1⏎10⏎")
    assert scores(person) == {1: "10"}


def test_one_backspace_too_many_does_not_leave_the_continuous_round(launch):
    person = launch(two_rounds(continuous=True))
    person.type("*2⌫⌫1⏎1⏎5⏎")
    assert scores(person, 2) == {1: "5"}


def test_marking_by_puzzle_says_what_it_drops_and_goes_on_in_another_round(launch):
    person = launch(two_rounds())
    person.function_key(10)
    person.type("3⏎2⏎" + "1⏎1⎋")
    assert person.prompt.startswith("Not saved: what was keyed for No. 1 Solver 1")
    person.type("/2⏎" + "3⏎" + "1⏎1⏎")
    assert marks_of(person, 1, 2) == [None, None, "r"]


def test_a_final_rounds_draft_is_not_offered_but_is_there_once_it_is_reopened(launch):
    person = launch(two_rounds())
    person.type("1⏎11⎋")
    finalising.finalise(person.workspace.live.desk)
    person.window.close()
    person = launch()
    assert person.mark.loop.entry is None
    assert person.mark.function_keys.buttons["F7"].isHidden()
    person.type("1⏎")
    assert person.prompt.startswith("This paper cannot be changed")
    person.type("⎋")
    finalising.reopen(person.workspace.live.desk, "", "one more")
    person.type("1⏎+⏎30⏎")
    assert scores(person) == {1: "30"}


def test_the_draft_of_a_correction_says_that_the_saved_paper_stands(launch):
    person = launch(two_rounds())
    person.type("1⏎110⏎⏎" + "1⏎+0⎋1⏎")
    assert "correction" in person.prompt
    assert "the saved paper stands" in person.prompt


def test_moving_papers_says_whose_and_where(launch):
    person = launch(two_rounds())
    person.type("1⏎110⏎⏎" + "1⏎")
    person.function_key(9)
    person.settle()
    person.type("3⏎⏎")
    assert person.prompt.startswith("Moved the paper of No. 1 Solver 1 to No. 3 Solver 3")
    person.click("Move papers…")
    person.click("Tick all")
    person.dialog.target.setCurrentIndex(1)
    person.click("Move")
    assert person.prompt.startswith("Moved 1 paper to Round 2")


def test_a_reason_can_be_typed_as_soon_as_it_is_asked_for_and_the_history_keeps_the_old_worth(launch):
    person = launch(two_rounds())
    person.type("1⏎110⏎30⏎" + "2⏎001⏎⏎")
    table = person.page("setup").rounds.panel.table
    table.selectRow(0)
    table.open_current()
    person.dialog.editor.points.setText("50")
    person.type("⏎misprint⏎")
    revalued, second, first = (row[-2:] for row in cells(person.page("history").table)[:3])
    assert revalued == ["Points: 10 → 50", "misprint"]
    assert second[0] == "entered with marks now worth 40"
    assert first[0] == "entered with marks now worth 70, and 30 on the cover"


def test_the_overview_counts_the_papers_of_team_rounds_as_its_table_does(launch):
    people = [Competitor(n, f"Solver {n}", team="Red") for n in (1, 2)]
    event = event_of(ticks(10), replace(ticks(10, name="Relay"), team=True), people=people)
    assert launch(event).page("overview").state.text().startswith("0 of 3 papers in")


def test_the_file_dialogs_side_panel_does_not_take_the_look_of_ours(launch):
    person = launch(two_rounds())
    person.window.set_theme("light")
    person.menu("Open…")
    assert isinstance(QApplication.activeModalWidget(), QFileDialog)
    picture = person.dialog.findChild(QListView, "sidebar").grab().toImage()
    assert picture.pixelColor(picture.width() // 2, picture.height() - 10).lightness() > 200
