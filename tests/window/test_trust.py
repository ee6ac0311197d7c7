"""The Overview, corrections, protests, finalising and the history."""

from dataclasses import replace
from datetime import datetime

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.views.shell.marker_dialog import LONG_PAUSE_SECONDS
from tests.builders import event_of, marks_of, paper, pts, scores, ticks, who

from .conftest import cells


def marked(**rules):
    event = event_of(ticks(10, 20, 40), **rules)
    return event.with_papers([paper(event, 1, "rrw"), paper(event, 2, "wwr")])


def follow(person, topic):
    to_do = person.page("overview").to_do
    to_do.list.setCurrentRow([task.topic for task in to_do.tasks].index(topic))
    person.type("⏎")
    person.settle()


def lines(list_):
    return [list_.item(at).text() for at in range(list_.count())]


def test_the_overview_counts_each_round_and_lists_what_check_prints(launch, cli):
    page = launch(marked(second_check=True)).page("overview")
    assert cells(page.rounds) == [["Round 1", "3", "2", "0", "0", "not yet", "provisional"]]
    assert cli("check", "event.tally").out.splitlines()[1:] == list(map(str, page.to_do.tasks)) != []


def test_each_line_of_the_to_do_list_leads_to_its_fix(launch):
    event = event_of(ticks(10, 20, stated_total=pts(40)), second_check=True)
    person = launch(event.with_papers([paper(event, 1, ["r", None])]))
    person.type("2⏎1⎋")
    follow(person, "Draft")
    assert "half entered" in person.prompt
    follow(person, "Not marked yet")
    assert person.mark.loop.entry.competitor.number == 1
    follow(person, "Not checked")
    assert person.mark.loop.method == "by eye"
    follow(person, "Missing papers")
    person.type("3⏎11⏎⏎")
    assert scores(person)[3] == "30"
    follow(person, "Puzzle list")
    assert person.workspace.setup.rounds.panel.sum.isVisible()


def test_the_map_opens_a_paper_and_the_queue_starts_with_the_rounds_best(launch):
    person = launch(marked())
    page = person.page("overview")
    page.tabs.setCurrentWidget(page.papers)
    assert [row[2] for row in cells(page.papers)] == ["30", "40", "?"]
    page.papers.setCurrentIndex(page.papers.model().index(2, 2))
    page.papers.open_current()
    assert person.mark.loop.entry.competitor.number == 3
    person.page("overview").tabs.setCurrentWidget(page.queue)
    page.queue.selectRow(0)
    page.queue.open_current()
    person.type("+")
    assert person.prompt.startswith("Checked: No. 2")


def test_voiding_a_puzzle_shows_whose_ranks_move_and_keeps_the_reason(launch):
    person = launch(marked())
    person.page("setup").rounds.panel.table.selectRow(2)
    person.click("Void…")
    assert "No. 1 Solver 1: rank 2 → 1" in lines(person.dialog.consequences.moves.list)[0]
    assert scores(person) == {1: "30", 2: "40"}
    person.type("two solutions⏎")
    assert scores(person) == {1: "30", 2: "0"}
    assert cells(person.page("history").table)[0][-2:] == ["Void: no → yes", "two solutions"]


def test_disqualifying_shows_the_moves_before_it_happens(launch):
    person = launch(marked())
    setup = person.page("setup")
    setup.tabs.setCurrentWidget(setup.competitors)
    setup.competitors.table.selectRow(1)
    person.click("Edit…")
    person.dialog.participation.setCurrentIndex(2)
    person.click("Change")
    assert not who(person.event, 2).disqualified
    assert len(lines(person.dialog.consequences.moves.list)) == 3
    person.click("Change")
    assert who(person.event, 2).disqualified


def more(person, number):
    person.function_key(11)
    QTest.keyClick(QApplication.activePopupWidget(), str(number))
    person.settle()


def test_a_paper_is_adjusted_only_with_a_reason(launch):
    person = launch(marked())
    person.type("1⏎")
    more(person, 3)
    person.type("5⏎")
    assert "needs a reason" in person.dialog.problem.text()
    person.type("⇥misprint⏎")
    assert scores(person)[1] == "35"


def test_any_earlier_version_of_a_paper_is_restored(launch):
    person = launch(marked())
    person.type("1⏎+0⏎20⏎" + "1⏎+00⏎0⏎" + "1⏎")
    more(person, 2)
    assert [line[:14].strip(" ·") for line in lines(person.dialog.list)] == [
        "Marks worth 0",
        "Marks worth 20",
        "Marks worth 30",
    ]
    person.dialog.list.setCurrentRow(2)
    person.click("Restore")
    assert marks_of(person, 1) == list("rrw")


def test_a_protest_is_logged_and_upheld_with_its_effect_shown_first(launch):
    person = launch(marked())
    page = person.page("protests")
    person.click("Log a protest…")
    person.type("1⇥⇥↓↓↓⇥The loop is closed⏎")
    follow(person, "Open protest")
    person.click("Uphold…")
    assert person.dialog.effect.text() == "Score 30 → 70, rank 2 → 1, 1 other rank moved"
    person.click("Uphold")
    assert (scores(person)[1], cells(page.table)[0][0]) == ("70", "✓ upheld")


def test_a_late_protest_says_so_and_a_rejection_needs_a_note(launch):
    event = marked()
    person = launch(event.with_round(replace(event.rounds[0], protests_until=datetime(2001, 1, 1, 12))))
    person.type("1⏎")
    more(person, 1)
    person.type("⇥Unfair⏎")
    assert "Protests closed" in person.dialog.problem.text()
    person.type("⏎")
    person.settle()
    page = person.page("protests")
    person.click("Reject…")
    person.type("⏎")
    assert "needs a note" in person.dialog.problem.text()
    person.type("Too late⏎")
    assert (cells(page.table)[0][0], cells(page.table)[0][4][:5]) == ("rejected", "late:")


def test_finalising_lists_what_is_open_and_locks_until_it_is_reopened_with_a_reason(launch):
    person = launch(marked())
    person.page("overview").rounds.selectRow(0)
    person.click("Finalise the round…")
    assert "Solver 3" in lines(person.dialog.list)[0]
    person.click("Finalise")
    person.page("mark")
    person.type("3⏎")
    assert "Round 1 is final" in person.prompt
    person.page("overview")
    person.click("Reopen the round…")
    person.type("⏎")
    assert "takes a reason" in person.dialog.problem.text()
    person.type("A booklet turned up⏎")
    person.settle()
    person.page("mark")
    person.type("3⏎1⏎⏎")
    assert scores(person)[3] == "10"


def test_the_history_is_filtered_by_competitor_and_marker_and_exported(launch, station, tmp_path):
    person = launch(event_of(ticks(10)))
    person.type("1⏎1⏎⏎")
    station.set_marker("Night shift")
    person.type("2⏎1⏎⏎" + "1⏎+0⏎0⏎")
    page = person.page("history")
    page.marker.setCurrentText("Night shift")
    person.type("1")
    assert [row[4] for row in cells(page.table)] == ["1 Puzzle 1: right → wrong; Total: none → 0"]
    person.click("Save as…")
    person.choose_file(tmp_path / "history.csv")
    assert len((tmp_path / "history.csv").read_text(encoding="utf-8").splitlines()) == 2


def test_after_a_long_pause_it_asks_who_is_there_and_takes_no_number_for_a_name(launch, station):
    person = launch(marked())
    person.window.pause.look()
    assert QApplication.activeModalWidget() is None
    person.window.pause.last_active -= LONG_PAUSE_SECONDS + 1
    person.window.pause.look()
    assert person.dialog.windowTitle() == "Who is marking?"
    person.type("57⏎")
    assert station.marker == "Day shift"
    person.dialog.name.selectAll()
    person.type("Night shift⏎")
    assert station.marker == "Night shift"
