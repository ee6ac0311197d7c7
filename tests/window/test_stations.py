"""Several laptops, in the window."""

from app.services import papers
from tests.builders import event_of, marks_of, paper, scores, ticks


def test_a_merge_is_previewed_and_its_conflict_is_settled_side_by_side(
    launch, desks, other_station, tmp_path
):
    person = launch(event_of(ticks(10, 20)))
    person.menu("Save a copy…")
    person.choose_file(tmp_path / "second.tally")
    other = desks(at=other_station, name="second.tally")
    papers.save_paper(other, paper(other.event, 1, "rw"))
    papers.save_paper(other, paper(other.event, 2, "wr"))
    person.type("1⏎11⏎⏎")
    person.menu("Merge another laptop's copy…")
    person.choose_file(tmp_path / "second.tally")
    assert ("1 paper new" in person.dialog.list.item(1).text(), scores(person)) == (True, {1: "30"})
    person.click("Merge")
    assert scores(person) == {1: "30", 2: "20"}
    person.click("Finalise the event…")
    person.click("Finalise")
    assert "Settle the conflicts" in person.dialog.problem.text()
    person.click("Cancel")
    person.workspace.overview.to_do.list.setCurrentRow(0)
    person.workspace.overview.setFocus()
    person.type("⏎")
    assert [choice.text() for choice in person.dialog.groups[0].buttons()] == ["right", "wrong"]
    person.click("wrong")
    person.click("Settle it")
    assert (scores(person)[1], person.event.clashes) == ("10", ())


def test_saving_over_a_changed_paper_shows_the_conflict_screen_which_blind_keys_do_not_settle(
    launch, desks, other_station
):
    person = launch(event_of(ticks(10, 20, 40)))
    person.type("1⏎110")
    papers.save_paper(desks(at=other_station), paper(person.event, 1, "wrr"))
    person.type("⏎⏎")
    dialog = person.dialog
    person.type("2⏎101⏎⏎")
    assert (person.dialog, scores(person)) == (dialog, {1: "60"})
    dialog.groups[0].button(1).click()
    dialog.groups[1].button(0).click()
    person.click("Settle it")
    assert marks_of(person, 1) == list("rrr")
    assert person.prompt.startswith("Saved: No. 1")
