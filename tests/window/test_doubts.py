"""Mishaps that could leave a wrong result looking right, in the window."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from app.domain.competitors import Competitor
from app.domain.kinds import AnswerKey
from app.domain.rounds import Round
from app.services import events, finalising, papers
from app.services.demo import demo_event
from app.views.setup.puzzle_dialog import PuzzleDialog
from tests.builders import changed, event_of, marks_of, paper, pts, puzzle, scores, ticks, with_totals
from tests.laptops import history_of, saved

BOOKLET = "1101.10011.1011..110.1011.01101.1"
MARKS = [{"1": "r", "0": "w", ".": "b"}[key] for key in BOOKLET]


def click_line(view, at):
    QTest.mouseClick(
        view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(view.model().index(at, 0)).center()
    )


def topics(person):
    return [task.topic for task in person.page("overview").to_do.tasks]


def choose_task(person, topic):
    click_line(person.page("overview").to_do.list, topics(person).index(topic))
    person.settle()


def with_the_fourth_key_doubled(launch):
    person = launch(event_of(demo_event(competitors=8).find_round("Round 10"), people=1))
    person.type("1⏎" + BOOKLET[:4] + BOOKLET[3:] + "⌫⏎545⏎")
    return person


def test_the_samples_doubled_key_is_keyed_again_as_the_panel_advises(launch):
    person = with_the_fourth_key_doubled(launch)
    assert "a doubled key" in person.prompt
    assert "dropped" not in person.prompt
    assert "worth" not in person.prompt
    person.type("/")
    person.type(BOOKLET[person.mark.loop.entry.mark_list.cursor :] + "⏎⏎")
    assert (scores(person), marks_of(person, 1), topics(person)) == ({1: "545"}, MARKS, [])


def test_ticking_the_puzzle_that_is_worth_the_difference_saves_nothing_unflagged(launch):
    person = with_the_fourth_key_doubled(launch)
    person.type("-")
    sheet = person.mark.loop.entry.mark_list
    at = next(
        at for at, p in enumerate(sheet.parts) if sheet.marks[p.key] != "r" and p.kind.maximum == pts(15)
    )
    person.key(Qt.Key.Key_Home)
    person.type("+" * at + "1⏎⏎⏎⏎")
    assert (sheet.sum, scores(person)) == (pts(545), {})
    assert "may be one place off" in person.prompt
    person.type("*")
    assert "flagged" in person.prompt
    choose_task(person, "Marks may be shifted")
    assert person.prompt.startswith("Does the booklet say the same?")


def test_a_number_typed_out_of_habit_after_a_click_is_not_saved_as_marks(launch):
    person = launch(event_of(ticks(10, 20, 30), people=[Competitor(101, "Ann"), Competitor(110, "Bo")]))
    click_line(person.mark.pile.missing, 0)
    person.type("101⏎⏎")
    assert (person.prompt.partition(" |")[0], scores(person)) == ("Is 101 the number of Ann?", {})
    person.type("+" + "011⏎⏎")
    click_line(person.mark.pile.missing, 0)
    person.type("101⏎*⏎")
    assert scores(person) == {101: "50", 110: "40"}


def test_nor_as_the_total_of_a_round_without_puzzles(launch):
    person = launch(event_of(Round("Round 1"), people=[Competitor(57, "Ann"), Competitor(64, "Bo")]))
    click_line(person.mark.pile.missing, 0)
    person.type("64⏎⏎+")
    assert (person.mark.loop.entry, scores(person), person.workspace.live.drafts.all()) == (None, {}, [])


def keyed_pile():
    event = event_of(
        Round("Round 1", (puzzle("Loop", 10), puzzle("Digits", AnswerKey(pts(5), ("0412",))))), people=4
    )
    return event.with_papers(paper(event, n, marks) for n, marks in enumerate(["rr", "rb", "rw"], 1))


def change_the_key(person):
    round_ = person.event.rounds[0]
    PuzzleDialog(person.window, person.workspace.live.desk, round_.id, round_.puzzles[1]).open()
    next(box for box in person.dialog.findChildren(QLineEdit) if box.text() == "0412").setFocus()
    person.control("A")
    person.type("0421⏎")
    warning = person.dialog.problem.text()
    person.type("⏎")
    return warning


def test_a_changed_key_opens_the_pile_at_that_puzzle_until_every_mark_has_been_looked_at(launch):
    person = launch(keyed_pile())
    papers.check_paper(person.workspace.live.desk, saved(person, 1))
    assert "to be looked at again: 2" in change_the_key(person)
    choose_task(person, "Answer key changed")
    assert (person.mark.loop.entry.competitor.number, person.mark.loop.puzzle.name) == (1, "Digits")
    person.type("⏎")
    assert "has no mark" in person.prompt
    person.type("⌫1⏎" + "⏎1⏎+")
    assert (scores(person), bool(saved(person, 1).checked)) == ({1: "15", 2: "10", 3: "15"}, True)
    assert "has been looked at again" in person.prompt
    assert topics(person) == ["Missing papers"]


def test_a_mark_keyed_just_before_the_key_changed_is_looked_at_again_too(launch):
    person = launch(keyed_pile())
    person.type("4⏎11")
    change_the_key(person)
    person.page("mark")
    person.type("⏎⏎")
    assert saved(person, 4).to_look_at_again(person.event.rounds[0])


def finalised(launch):
    person = launch(with_totals(event_of(Round("Round 1"), Round("Round 2")), [800, 780, 320]))
    finalising.finalise(person.workspace.live.desk, person.event.rounds[0].id)
    return person


def is_final(person):
    return person.workspace.live.desk.results.is_final(person.event.rounds[0].id)


def test_disqualifying_the_winner_says_which_round_it_reopens_and_takes_a_reason(launch):
    person = finalised(launch)
    setup = person.page("setup")
    setup.tabs.setCurrentWidget(setup.competitors)
    setup.competitors.table.select(person.event.roster[0].id)
    person.click("Edit…")
    person.dialog.participation.setFocus()
    person.type("d")
    person.dialog.name.setFocus()
    person.type("⏎⏎")
    assert (
        person.dialog.consequences.reopening.text()
        == "⚠ This reopens Round 1 (disqualified since: No. 1 Solver 1)."
    )
    assert is_final(person)
    person.type("Used a phone⏎")
    assert not is_final(person)
    assert any(
        line.command.reason.startswith("Used a phone") for line in history_of(person.workspace.live.desk)
    )


def test_changing_the_scale_does_too(launch):
    person = finalised(launch)
    setup = person.page("setup")
    setup.tabs.setCurrentWidget(setup.rules)
    setup.rules.form.scale.setFocus()
    person.control("A")
    person.type("100")
    assert setup.rules.reopening.text() == "⚠ This reopens Round 1 (the rules have changed)."
    person.click("Use these rules")
    assert "takes a reason" in person.dialog.text()
    person.click("OK")
    setup.rules.reason.setFocus()
    person.type("As announced")
    person.click("Use these rules")
    assert (is_final(person), person.event.rules.scale) == (False, pts(100))


def test_an_undo_asks_before_it_changes_a_final_round(launch, desks, other_station):
    person = launch(with_totals(event_of(Round("Round 1")), [3, 2, 1]))
    events.change_rules(person.workspace.live.desk, decimals=1)
    finalising.finalise(desks(at=other_station), person.event.rounds[0].id)
    person.wait(lambda: is_final(person))
    person.control("Z")
    assert "Round 1 is then no longer final" in person.dialog.text()
    assert is_final(person)


def test_a_late_entrant_leaves_a_final_round_as_it_is(launch):
    person = finalised(launch)
    person.type("/2⏎Late")
    person.function_key(7)
    person.type("⏎⎋/1⏎")
    assert (len(person.event.roster), is_final(person), person.mark.pile.count.text()) == (
        4,
        True,
        "3 of 3 papers in",
    )
    choose_task(person, "Late entrant")
    assert person.dialog.windowTitle() == "Reopen Round 1"


def test_namesakes_are_merged_from_their_task_and_parted_by_one_undo(launch):
    person = launch(
        changed(with_totals(event_of(Round("A"), Round("B")), [5], [None, None, 7]), 3, name="Solver 1")
    )
    choose_task(person, "Same name")
    person.click("Merge them")
    assert (scores(person), scores(person, 2)) == ({1: "5"}, {1: "7"})
    person.control("Z")
    assert scores(person, 2) == {3: "7"}


def test_the_organiser_makes_a_team_unofficial(launch):
    person = launch(event_of(Round("A"), people=[Competitor(1, "Ann", team="Owls")]))
    setup = person.page("setup")
    setup.tabs.setCurrentWidget(setup.competitors)
    person.click("Change a team…")
    person.type("⇥n")
    person.click("Save")
    assert len(person.event.unofficial_teams) == 1


def differing_totals():
    event = event_of(ticks(10, 20), people=3)
    return event.with_papers(replace(paper(event, n, "rr"), total=pts(n)) for n in (1, 2, 3))


def test_tasks_of_one_kind_are_walked_through(launch):
    person = launch(differing_totals())
    person.page("overview")
    person.click("Go through")
    assert person.workspace.task_walk.message.text().startswith("Total differs, 1 of 3: No. 1")
    person.type("+⏎30⏎")
    person.control("G")
    assert person.mark.loop.entry.competitor.number == 2
    person.click("Accept…")
    person.type("The cover is misadded⏎")
    assert person.mark.loop.entry.competitor.number == 3
    person.control("G")
    assert (person.workspace.page_name, person.workspace.task_walk.isVisible()) == ("overview", False)
    assert topics(person) == ["Total differs"]


def test_or_accepted_together_with_a_reason_until_they_change(launch):
    person = launch(differing_totals())
    person.page("overview")
    person.click("Accept…")
    person.type("⏎")
    assert "takes a reason" in person.dialog.problem.text()
    person.type("Covers were not added up⏎")
    assert topics(person) == []
    person.page("mark")
    person.type("1⏎+0⏎⏎*")
    assert topics(person) == ["Total differs"]
