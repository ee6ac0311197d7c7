from pathlib import Path

import pytest

from app.domain.competitors import Competitor
from app.domain.rounds import Round
from app.services import competitors, events

from ..builders import event_of, every_kind, paper, pts, scores, ticks, who, with_totals, write
from .conftest import cells


def in_setup(launch, event, tab=0):
    person = launch(event)
    person.page("setup")
    person.workspace.setup.tabs.setCurrentIndex(tab)
    return person, person.workspace.setup.tabs.currentWidget()


def test_the_start_screen_asks_for_a_name_once_and_makes_an_event_from_the_template(
    launch, station, tmp_path
):
    station.set_marker("")
    person = launch(start_screen=True)
    person.type("Night shift")
    person.click("New event…")
    person.type("Eger⇥↓↓↓")
    person.dialog.file.setText(str(tmp_path / "eger"))
    person.click("Create")
    assert (person.event.name, len(person.event.rounds), station.marker) == ("Eger", 14, "Night shift")
    events.change_event(person.workspace.live.desk, "Eger 2025", "")
    person.control("W")
    assert person.window.start.recent.item(0).text() == f"Eger 2025  ·  {tmp_path / 'eger.tally'}"
    person.window.start.recent.setCurrentRow(0)
    person.type("⏎")
    assert person.workspace.live.desk.place == tmp_path / "eger.tally"


def test_the_sample_opens_ready_to_mark(launch):
    person = launch(start_screen=True)
    person.click("Try the sample")
    assert (person.mark.banner.title, person.mark.finder.hasFocus()) == ("Round 10", True)


def test_a_file_that_is_not_an_event_is_refused_and_the_open_event_stays(launch):
    person = launch(event_of(ticks(10)))
    person.control("O")
    person.choose_file(write("notes.tally", "hello" * 50).absolute())
    assert "notes.tally is not a Tallyroom event" in person.dialog.text()
    assert (person.event.name, Path("notes.tally").read_text()) == ("Test Open", "hello" * 50)
    person.click("OK")


def test_a_round_and_puzzles_of_every_kind_are_added_with_the_sum_in_view(launch):
    person, tab = in_setup(launch, event_of())
    person.click("Add round…")
    person.type("⇥The Setters⇥756⏎")
    entries = [
        "Vama⇥⇥30",
        "Battleships⇥↓⇥20⇥⇥⇥⇥⇥35",
        "Differences⇥↓↓⇥8⇥5⇥45",
        "Word Search⇥↓↓⇥12⇥50⇥⇥10",
        "Fewest⇥↓↓↓⇥14, 11, 8⇥↓",
        "Bubbles⇥↓↓↓↓⇥5⇥RRWW, RRWW",
        "Essay⇥↓↓↓↓↓⇥7",
    ]
    for keys in entries:
        person.click("Add puzzle…")
        person.type(keys)
        before_it = tab.panel.sum.text()
        person.click("Add")
    assert [p.kind for p in person.event.rounds[0].parts] == [p.kind for p in every_kind().parts]
    assert before_it == "⚠ The puzzles add up to 749, but the stated total is 756."
    assert tab.panel.sum.text() == "✓ The puzzles add up to 756, the stated total."


def test_nested_parts_are_written_as_in_a_booklet(launch):
    person, _ = in_setup(launch, event_of(Round("Round 1")))
    person.click("Add puzzle…")
    person.type("Penthouse⇥↓⇥25⇥⇥⇥⇥⇥4 x 20⏎")
    assert [p.kind.maximum for p in person.event.rounds[0].parts] == [pts(25)] + [pts(20)] * 4


@pytest.mark.parametrize("position", range(7))
def test_a_puzzle_that_is_opened_and_confirmed_is_unchanged(launch, position):
    person, tab = in_setup(launch, event_of(every_kind()))
    before = person.event
    tab.panel.table.selectRow(position)
    person.click("Edit…", tab.panel.buttons)
    person.click("Change")
    assert (person.event, person.window.isActiveWindow()) == (before, True)


def test_a_mistake_in_a_form_is_explained_and_loses_nothing(launch):
    person, _ = in_setup(launch, event_of(Round("Round 1")))
    person.click("Add puzzle…")
    person.type("Vama⇥⇥3o⏎")
    assert person.dialog.problem.text().startswith("Points: “3o” is not a number")
    person.type("⌫0⏎")
    assert person.event.rounds[0].listed_total == pts(30)


def test_revaluing_rescores_marks_and_first_lists_the_papers_entered_as_totals(launch):
    event = event_of(ticks(10, 20))
    person, tab = in_setup(launch, event.with_papers([paper(event, 1, "rr"), paper(event, 2, total=30)]))
    tab.panel.table.selectRow(0)
    person.click("Edit…", tab.panel.buttons)
    person.type("⇥⇥15⏎")
    assert "cannot be rescored: No. 2 Solver 2" in person.dialog.problem.text()
    person.type("⏎")
    assert scores(person) == {1: "35", 2: "30"}


def test_puzzles_and_rounds_are_reordered_and_removed(launch):
    person, tab = in_setup(launch, event_of(ticks(10, 20, 30), Round("Round 2")))
    tab.panel.table.selectRow(0)
    for _ in range(2):
        person.click("Move down", tab.panel.buttons)
    assert [row[2] for row in cells(tab.panel.table)] == ["20", "30", "10"]
    person.click("Remove", tab.panel.buttons)
    person.click("Remove")
    person.click("Move down", tab.round_buttons)
    assert [(r.name, r.listed_total) for r in person.event.rounds] == [("Round 2", 0), ("Round 1", pts(50))]
    person.click("Remove", tab.round_buttons)
    person.click("Remove")
    assert [r.name for r in person.event.rounds] == ["Round 2"]


def test_competitors_are_added_edited_and_reordered(launch):
    person, tab = in_setup(launch, event_of(people=0), tab=1)
    person.click("Add competitor…")
    person.type("Ann⇥Peru")
    person.click("Add, then another")
    person.type("Bo⏎")
    tab.table.selectRow(1)
    person.click("Move up")
    person.click("Edit…")
    person.type("Bob⏎")
    assert cells(tab.table) == [["1", "Bob", "Peru"], ["2", "Ann", "Peru"]]


def test_the_row_that_was_chosen_is_removed_even_if_the_table_changes_during_the_question(
    launch, desks, other_station
):
    person, tab = in_setup(launch, with_totals(event_of(Round("R")), [5, 6, 7]), tab=1)
    tab.table.selectRow(1)
    person.click("Remove")
    competitors.add_competitor(desks(at=other_station), Competitor(0, "First Now"))
    person.workspace.live.poll()
    person.click("Remove")
    assert [row[1] for row in cells(tab.table)] == ["First Now", "Solver 1", "Solver 3"]
    person.control("Z")
    assert (who(person.event, 2).name, scores(person)[2]) == ("Solver 2", "6")


def test_a_corrected_setting_shows_everywhere_at_once(launch):
    person, tab = in_setup(launch, with_totals(event_of(Round("R")), [800, 780]), tab=2)
    tab.form.scale.setFocus()
    person.type("00")
    person.click("Use these rules")
    person.page("results")
    assert [row[3] for row in cells(person.workspace.results.table)] == ["100.000", "97.500", "0.000"]
