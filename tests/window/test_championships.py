"""Bonuses, teams and the rules, in the window."""

import pytest
from PySide6.QtWidgets import QLabel

from app.domain.bonus import Bonus
from app.domain.competitors import Competitor
from app.domain.rounds import Round
from app.marking.keys import Key
from app.marking.message import MessageKind
from app.marking.methods import MarkingMethod
from app.views.setup.round_dialog import RoundDialog
from tests.builders import event_of, pts, puzzle, scores, ticks, with_totals

from .conftest import cells


def with_bonus():
    return event_of(ticks(100, 50, 25, bonus=Bonus(pts(10), pts(0.75)), minutes=30), scoring="sum", people=4)


def test_the_time_bonus_is_entered_from_the_keypad_and_asked_only_where_it_can_be_earned(launch):
    person = launch(with_bonus())
    person.type("1⏎111⏎175⏎+7⏎" + "2⏎101⏎125⏎+7⏎" + "3⏎111⏎⏎0" + "4⏎100⏎100⏎")
    assert scores(person) == {1: "245", 2: "178", 3: "175", 4: "100"}


def test_no_slip_loses_a_bonus_unnoticed(launch):
    person = launch(with_bonus())
    person.type("1⏎111⏎175⏎⏎" + "2⏎")
    assert (scores(person), "A question is waiting" in person.prompt) == ({}, True)
    person.type("⌫+77⏎")
    assert "77 minutes cannot be left" in person.prompt
    person.type("⌫7⏎" + "1⏎+⏎⏎⏎")
    assert scores(person) == {1: "245"}


def with_teams():
    teams = ["Red", "Red", "Blue", "Blue", ""]
    people = [Competitor(n, f"Solver {n}", team=team, official=n != 5) for n, team in enumerate(teams, 1)]
    event = event_of(Round("Solo"), ticks(300, 200, name="Relay", team=True), people=people, scoring="sum")
    return with_totals(event, [100, 200, 250, 40, 900])


def test_a_team_round_is_marked_on_the_same_screen_by_team_or_member(launch):
    person = launch(with_teams())
    person.type("red⏎10⏎300⏎" + "4⏎11⏎500⏎")
    assert person.prompt.startswith("Saved: Team Blue – 500")
    page = person.page("results")
    page.which.setCurrentText("Teams")
    assert [(row[0], row[1], row[3]) for row in cells(page.table)] == [
        ("1", "Blue", "790"),
        ("2", "Red", "600"),
    ]
    page.which.setCurrentText("Official")
    assert cells(page.table)[0][:2] == ["1", "3"]


def test_what_an_event_does_not_use_stays_out_of_sight(launch):
    person = launch(event_of(ticks(10)))
    which = person.page("results").which
    assert [which.itemText(at) for at in range(which.count())] == ["Standings", "Round 1"]
    person.page("setup")
    person.click("Add round…")
    assert not person.dialog.terms.per_minute.isVisible()
    person.click("Time bonus, penalty or team round…")
    person.type("10⇥0,6⇥5⏎")
    assert (person.event.rounds[1].bonus, person.event.rounds[1].wrong_answer) == (
        Bonus(pts(10), pts(0.6)),
        pts(-5),
    )


def rules_of(launch):
    person = launch(with_totals(event_of(Round("A"), Round("B"), people=2), [900, 600], [10, 100]))
    setup = person.page("setup")
    setup.tabs.setCurrentWidget(setup.rules)
    return person, setup.rules


def test_the_rules_page_shows_an_example_and_the_moves_before_anything_changes(launch):
    person, tab = rules_of(launch)
    assert cells(tab.example)[1][3] == "780 → 0.975"
    tab.form.preset.setFocus()
    person.type("↓")
    assert (tab.words.text(), cells(tab.example)[1][3]) == (
        "The total is the sum of the puzzle scores.",
        "780",
    )
    assert tab.moves.list.item(0).text().startswith("No. 1 Solver 1: rank 2 → 1")
    assert person.event.rules.scoring == "share-of-best"
    tab.form.tie_breaks.boxes[0].setFocus()
    person.type("↓↓")
    person.click("Use these rules")
    assert (person.event.rules.scoring, person.event.rules.tie_breaks) == ("sum", ("last-round",))


def test_a_rule_that_cannot_apply_is_refused_by_name(launch):
    person, tab = rules_of(launch)
    tab.form.best_rounds.setFocus()
    person.type("0")
    assert "Best rounds that count: it cannot be 0" in tab.problem.text()


def test_a_bonus_that_cannot_apply_is_refused_by_its_label(launch):
    person = launch(with_bonus())
    RoundDialog(person.window, person.workspace.live.desk, person.event.rounds[0]).open()
    person.dialog.terms.minor_mistake.setText("60")
    person.click("Change")
    assert (
        person.dialog.problem.text()
        == "Its share with a minor mistake: it cannot be 60. Use a share from 0 to 1."
    )


def test_a_play_off_reorders_the_top_and_why_this_rank_says_so(launch):
    person, _ = rules_of(launch)
    person.click("Play-off or jury order…")
    person.type("1, 2⏎⏎")
    person.settle()
    assert cells(person.page("results").table)[0][:5] == ["1", "1", "Solver 1", "1.100", "play-off"]
    person.type("1")
    person.click("Why this rank?")
    working = " ".join(label.text() for label in person.dialog.findChildren(QLabel))
    assert "10 ÷ 100 → 0.100" in working
    assert "the play-off or jury set the order" in working


@pytest.mark.parametrize("typed", ["5", "solver 5"])
def test_someone_without_a_team_is_not_called_unknown_in_a_team_round(launch, typed):
    person = launch(with_teams())
    person.type(f"/2⏎{typed}⏎")
    assert person.prompt.startswith("No. 5 Solver 5 is in no team")
    person.type("⌫6⏎")
    assert person.prompt.startswith("There is no “6” in the list")


def test_a_check_by_eye_shows_the_minutes_and_a_blind_one_hides_them(launch):
    person = launch(with_bonus())
    person.type("1⏎101⏎125⏎+7⏎" + "1⏎")
    assert "178 points, with 7 minutes left and a minor mistake" in person.prompt
    person.type("⎋")
    person.mark.use_method(MarkingMethod.BY_EYE)
    person.type("⏎")
    assert "178 points, with 7 minutes left and a minor mistake" in person.prompt
    person.mark.use_method(MarkingMethod.BLIND)
    person.type("1⏎101⏎125⏎")
    assert [key for key, _ in person.mark.prompt.message.keys] == ["+", "0", Key.BACK]
    person.type("+7⏎")
    assert person.prompt.startswith("Checked")


def test_what_a_minor_mistake_costs_is_said_before_and_after_saving(launch):
    person = launch(event_of(Round("Sprint", (puzzle("Twins", 10, 20),), bonus=Bonus(pts(10), pts(0.75)))))
    person.type("1⏎10⏎10⏎+1")
    assert "a bonus of 8 points  ·  the puzzle with the minor mistake loses its 10" in person.prompt
    person.type("⏎")
    assert (scores(person), "loses its 10" in person.prompt) == ({1: "8"}, True)


def test_a_total_that_only_a_bonus_explains_is_questioned(launch):
    person = launch(event_of(Round("Relay", stated_total=pts(150), minutes=30, bonus=Bonus(pts(20)))))
    person.type("1⏎900⏎")
    assert "750 points of Relay, with the largest time bonus" in person.prompt
    person.type("⌫210⏎")
    assert (scores(person), "more than the round's 150 points" in person.prompt) == ({}, True)
    person.type("+")
    assert scores(person) == {1: "210"}


def test_a_cover_with_the_bonus_added_in_is_recognised(launch):
    person = launch(with_bonus())
    person.type("1⏎111⏎245⏎")
    assert "type the total without it" in person.prompt


def test_the_official_podium_is_offered_where_someone_is_unofficial(launch):
    person = launch(with_teams())
    setup = person.page("setup")
    setup.tabs.setCurrentWidget(setup.rules)
    person.click("The podium is the official one")
    person.click("Use these rules")
    assert person.event.rules.official_podium


def test_a_form_grows_for_a_message_that_wraps(launch):
    person, _ = rules_of(launch)
    person.click("Play-off or jury order…")
    dialog = person.dialog
    dialog.problem.say("A long refusal. " * 30, "bad")
    person.settle()
    assert dialog.order.height() >= dialog.order.sizeHint().height()
    assert dialog.problem.height() >= dialog.problem.heightForWidth(dialog.problem.width())


def test_an_undo_in_the_results_search_box_works_and_is_no_news_on_the_mark_page(launch):
    person = launch(with_bonus())
    person.type("4⏎100⏎100⏎")
    person.page("results")
    person.control("Z")
    person.page("mark")
    assert (scores(person), person.mark.prompt.message.kind) == ({}, MessageKind.PLAIN)


def test_a_total_that_includes_the_bonus_is_not_paid_the_saved_minutes_again(launch):
    person = launch(event_of(Round("Relay", stated_total=pts(150), minutes=30, bonus=Bonus(pts(20)))))
    person.type("1⏎150⏎+3⏎")
    assert scores(person) == {1: "210"}
    person.type("1⏎+230⏎+")
    assert scores(person) == {1: "230"}
