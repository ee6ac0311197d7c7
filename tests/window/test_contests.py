"""School, national and crossword contests in the window: each template from an empty event to its ceremony."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel

from app.domain.births import BirthCategory
from app.domain.bonus import Bonus
from app.domain.competitors import Competitor
from app.domain.rules import PlayOffStarts, Rules
from app.marking.methods import MarkingMethod
from app.reports.ceremony import Stage
from app.review.tasks import tasks
from app.services import events
from app.views.ceremony import play_off_tab
from app.views.setup.competitor_dialog import CompetitorDialog
from app.views.setup.round_dialog import RoundDialog
from app.views.shell.fixes import go_to_fix

from ..builders import changed, event_of, pts, ticks, who
from ..test_contests import school, timed
from .conftest import PAGES, cells


def from_template(launch, tmp_path, title, entry_list):
    person = launch(start_screen=True)
    person.control("N")
    person.type("Our contest")
    person.dialog.start.setCurrentText(title)
    assert "not the official rules of any body" in person.dialog.about.text()
    person.dialog.file.setText(str(tmp_path / "ours.tally"))
    person.click("Create")
    setup = person.page("setup")
    setup.tabs.setCurrentWidget(setup.competitors)
    person.paste(entry_list.replace(",", "\t"))
    person.click("Import")
    person.page("mark")
    return person


def standings(person):
    return [(s.competitor.name, s.rank, s.shown_total) for s in person.workspace.live.desk.results.standings]


def podiums_after_finalising(person):
    assert tasks(person.workspace.live.desk.results) == []
    person.page("overview")
    person.click("Finalise the event…")
    person.dialog.accept()
    page = person.page("ceremony")
    page.setCurrentWidget(page.ceremony)
    person.type(" " * len(page.ceremony.slides))
    assert page.ceremony.slides[page.ceremony.step].stage is Stage.PODIUM
    podiums = (slide for slide in page.ceremony.slides if slide.stage is Stage.PODIUM)
    return [[tied[0].competitor.name for tied in slide.earlier] for slide in podiums]


def test_a_school_contest_is_marked_on_the_keypad_alone(launch, tmp_path):
    people = "Number,Name,School,Division\nA1,Ann,Hill,Juniors\nA2,Ben,Lake,Juniors\nB1,Cy,Hill,Seniors\nB2,Di,Lake,Seniors"
    person = from_template(launch, tmp_path, "A school contest", people)
    person.type("1⏎")
    assert "1 could be A1, B1" in person.prompt
    person.type("⌫1+⏎1118⏎50⏎" + "2+⏎1100⏎15⏎" + "1++⏎0014⏎23⏎" + "2++⏎1118⏎50⏎")
    person.type("/2⏎" + "1⏎1111⏎60⏎" + "2⏎1100⏎25⏎")
    person.type("/3⏎" + "1⏎1111⏎75⏎" + "2⏎0011⏎55⏎")
    assert standings(person) == [
        ("Ann", 1, "200.0"),
        ("Ben", 2, "71.7"),
        ("Di", 1, "173.3"),
        ("Cy", 2, "146.0"),
    ]
    assert [s.competitor.name for s in person.workspace.live.desk.results.team_standings] == ["Hill", "Lake"]
    assert podiums_after_finalising(person) == [["Ann", "Ben"], ["Di", "Cy"]]


def test_a_national_championship_ends_in_its_play_off(launch, tmp_path, monkeypatch):
    people = "Name,Born\nAnn,2011\nBen,1970-02-03\nCy,1990\nDi,1991\nEd,1992"
    person = from_template(launch, tmp_path, "A national championship", people)
    person.type("1⏎11111⏎450⏎+7.30⏎" + "2⏎11111⏎450⏎0" + "3⏎11110⏎330⏎0" + "4⏎11100⏎250⏎0" + "5⏎11000⏎140⏎0")
    person.type(
        "/2⏎" + "1⏎1111⏎200⏎+1,05⏎" + "2⏎1111⏎200⏎+2.00⏎" + "".join(f"{n}⏎1110⏎125⏎0" for n in (3, 4, 5))
    )
    person.type("/3⏎" + "1⏎11140⏎+⏎500⏎0" + "".join(f"{n}⏎11130⏎⏎500⏎0" for n in (2, 3, 4, 5)))
    assert [total for *_, total in standings(person)] == ["1355", "1275", "1030", "950", "840"]

    (task,) = (task for task in tasks(person.workspace.live.desk.results) if task.topic == "Play-off")
    go_to_fix(person.workspace, task)
    person.settle()
    page = person.workspace.ceremony
    tab = page.play_off
    assert tab.isVisible()
    person.click("Open the display")
    now = 1_000_000.0
    monkeypatch.setattr(play_off_tab.time, "time", lambda: now)
    tab.start.click()
    now += play_off_tab.LEAD_IN + 100
    tab.tick()
    assert page.projector.drawing.keywords["elapsed"] == 100
    assert [finalist.delay for finalist in page.projector.drawing.keywords["play_off"].finalists] == [
        0,
        119,
        481,
        600,
    ]
    page.projector.close()
    person.settle()
    for row in 1, 0, 3, 2:
        tab.finalists.clicked.emit(tab.finalists.model().index(row, 0))
    after_a_restart = play_off_tab.PlayOffTab(person.workspace.live, page.projector, page.screens)
    after_a_restart.reload()
    assert len(after_a_restart.monitor.picture.drawing.keywords["finished"]) == 4
    after_a_restart.deleteLater()
    person.click("Use this order")
    assert person.dialog.consequences.moves.list.count() == 4
    person.click("Use this order")
    assert podiums_after_finalising(person) == [["Ben", "Ann", "Di"]]


def test_correcting_a_crossword_keeps_its_time_and_counts_its_errors_anew(launch, tmp_path):
    person = from_template(launch, tmp_path, "A crossword tournament", "Name\nAnn")
    person.type("1⏎*⏎820⏎+6⏎" + "1⏎+70⏎⏎700⏎⏎")
    assert "Errors" in person.prompt
    person.type("1⏎")
    assert standings(person) == [("Ann", 1, "800")]
    person.type("1⏎+*⏎820⏎⏎")
    assert standings(person) == [("Ann", 1, "940")]


def test_a_crossword_tournament_takes_minutes_and_errors(launch, tmp_path):
    person = from_template(launch, tmp_path, "A crossword tournament", "Name\nAnn\nBen")
    for number, (words, full) in enumerate([(72, 820), (90, 1000), (110, 1200), (140, 1500)], 1):
        person.type(f"/{number}⏎1⏎*⏎{full}⏎+3⏎")
        person.type(f"2⏎{words - 2}⏎⏎{10 * (words - 2)}⏎+6⏎")
        assert "Errors" in person.prompt
        person.type("1⏎")
    assert standings(person) == [("Ann", 1, "4760"), ("Ben", 2, "4440")]
    assert podiums_after_finalising(person) == [["Ann", "Ben"]]


@pytest.mark.parametrize(
    ("keys", "said"),
    [("730⏎", "two digits"), ("7.3⏎", "two digits"), ("7.7", "two digits"), ("31.30⏎", "cannot be left")],
)
def test_a_slip_in_a_time_stops_entry_and_saves_nothing(launch, keys, said):
    person = launch(timed())
    person.page("mark")
    person.type("1⏎11⏎120⏎+" + keys)
    assert said in person.prompt
    assert not any(person.event.piles.values())


def test_a_blind_check_notices_another_time(launch):
    person = launch(timed())
    person.page("mark")
    person.type("1⏎11⏎120⏎+7.30⏎")
    person.mark.use_method(MarkingMethod.BLIND)
    person.type("1⏎11⏎120⏎+7.03⏎")
    assert "Saved as a total of 120 with 7:30 left, keyed as a total of 120 with 7:03 left" in person.prompt


def test_another_divisions_round_cannot_be_opened_for_someone(launch):
    person = launch(school())
    person.page("mark")
    person.type("/2⏎s1⏎")
    assert "Easy is only for Juniors, and can have no paper of No. S1 Cy" in person.prompt
    person.workspace.open_paper(person.event.rounds[1].id, who(person.event, 3).id)
    assert person.mark.loop.entry is None


def test_a_late_entrant_gets_the_next_code_of_their_division_and_their_schools_team(launch):
    person = launch(school())
    person.page("mark")
    person.function_key(7)
    person.type("Ed⇥hill school⏎")
    assert "Choose their division" in person.prompt
    person.type("↓↓⏎")
    late = person.mark.loop.entry.competitor
    assert (late.code, late.club, late.team, late.categories) == (
        "S3",
        "Hill School",
        "Hill School",
        ("Seniors",),
    )


def test_every_rule_is_set_in_the_forms_beside_its_example(launch):
    person = launch(event_of(ticks(10, 20, 30)))
    setup = person.page("setup")
    setup.tabs.setCurrentWidget(tab := setup.rules)
    tab.form.preset.setFocus()
    person.key(Qt.Key.Key_End)
    person.type("Juniors, Seniors⇥Under 18⇥2008⇥⇥⇥⇥⇥2⇥↓↓⇥⇥4⇥10:00")
    assert [row[:3] for row in cells(tab.example)][-1] == ["1", "Solver D", "Seniors"]
    assert "start after 0:00, 1:30, 3:20, 10:00" in visible_text(tab)
    person.click("Use these rules")
    assert person.event.rules == Rules(
        divisions=("Juniors", "Seniors"),
        birth_categories=(BirthCategory("Under 18", "2008"),),
        team_best=2,
        team_tie_breaks=("last-round",),
        play_off_starts=PlayOffStarts(4, 600),
    )
    RoundDialog(person.window, person.workspace.live.desk, person.event.rounds[0]).open()
    person.click("Seniors")
    person.click("Time bonus, penalty or team round…")
    person.dialog.terms.rule.setFocus()
    person.type("↓↓⇥50, 30⇥⇥2")
    assert "30 (bonus for place 2 in the finishing order, 2:10 left)" in person.dialog.terms.example.text()
    person.click("Change")
    round_ = person.event.rounds[0]
    assert (round_.only, round_.bonus, round_.best_puzzles) == (
        ("Juniors",),
        Bonus(by_place=(pts(50), pts(30))),
        2,
    )


def test_a_task_about_a_division_leads_to_the_form_that_settles_it(launch):
    person = launch(changed(school(), 1, categories=()))
    overview = person.page("overview")
    overview.task_chosen.emit(overview.to_do.tasks[0])
    person.dialog.division.setCurrentText("Juniors")
    person.click("Change")
    person.click("Change")
    assert standings(person)[0] == ("Ann", 1, "200")


def visible_text(widget):
    shown = (
        each for kind in (QLabel, QAbstractButton) for each in widget.findChildren(kind) if each.isVisible()
    )
    return "\n".join(each.text() for each in shown)


def test_an_event_without_these_rules_never_shows_them(launch):
    person, texts = (
        launch(
            events.defined_event(events.template_file("24hpc-2025")).with_competitors([Competitor(1, "Ann")])
        ),
        [],
    )
    for name in PAGES:
        person.page(name)
        texts.append(visible_text(person.window))
    setup, ceremony = person.workspace.setup, person.workspace.ceremony
    for at in range(setup.tabs.count()):
        setup.tabs.setCurrentIndex(at)
        texts.append(visible_text(setup))
    for form in CompetitorDialog, RoundDialog:
        form(person.window, person.workspace.live.desk).open()
        texts.append(visible_text(person.dialog))
        person.dialog.reject()
    words = (
        "division",
        "born",
        "birth",
        "school",
        "finalist",
        "time left",
        "who count",
        "best puzzles",
        "more rules",
    )
    assert [word for word in words if word in "\n".join(texts).casefold()] == []
    assert not ceremony.isTabVisible(ceremony.indexOf(ceremony.play_off))


def test_a_school_s_list_is_not_taken_for_puzzles(launch):
    person = launch(event_of(people=0))
    school_name = "Riverside Primary and Secondary School"
    person.paste(f"Start number\tName\tSchool\nA3\tAnn\t{school_name}\nA7\tBen\t{school_name}")
    person.click("Import")
    assert [each.club for each in person.event.roster] == [school_name] * 2


def test_the_total_prompt_names_the_puzzles_that_are_dropped(launch):
    person = launch(event_of(ticks(30, 80, 40, 20, best_puzzles=2)))
    person.type("1⏎1110⏎")
    assert "The best 2 puzzles count. Dropped: puzzle 1." in person.prompt
    person.type("120⏎" + "2⏎0110⏎")
    assert "The best 2 puzzles count." in person.prompt
    assert "Dropped" not in person.prompt
