"""The list of awards, slips for some, the site's button, and many competitors at once."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from app.domain.competitors import Participation
from app.domain.printouts import Request
from app.services import papers
from app.services.finalising import finalise
from tests.builders import pdf_pages, pts, who
from tests.laptops import saved
from tests.world import world

from .conftest import cells


def awards_tab(person):
    page = person.page("ceremony")
    page.setCurrentWidget(page.awards)
    person.settle()
    return page.awards


def headings(tab):
    return [note.heading for note in tab.list.notes]


def test_a_final_events_awards_are_dropped_moved_renamed_and_added_to_and_the_ceremony_follows(launch):
    person = launch(world())
    finalise(person.workspace.live.desk)
    tab = awards_tab(person)
    assert headings(tab) == ["Best of each country", "Under 18", "Teams", "Official ranking", "The top 6"]
    person.click("Remove")
    person.click("Move down")
    person.click("Edit…")
    person.dialog.places.setText("1")
    person.type("Junior cup⏎")
    person.click("Add award…")
    person.type("⇥Best puzzle⇥6, The Setters")
    assert "No. 6 Flo, The Setters (not a competitor)" in [
        label.text() for label in person.dialog.findChildren(QLabel)
    ]
    person.type("⇥From the Shop⏎")
    assert headings(tab) == ["Teams", "Best puzzle", "Junior cup", "Official ranking", "The top 6"]
    page = person.workspace.ceremony
    page.setCurrentWidget(page.ceremony)
    assert list(map(str, page.ceremony.slides))[1:7] == [
        "Teams",
        "1st: South",
        "Best puzzle",
        "Flo, The Setters",
        "Junior cup",
        "1st: Ben",
    ]
    assert tab.desk.results.is_final()


def test_one_prize_a_person_shows_who_was_passed_over_and_the_usual_list_comes_back(launch):
    person = launch(world())
    tab = awards_tab(person)
    tab.one_prize_each.setFocus()
    person.type(" ")
    tab.list.setFocus()
    person.type("↓")
    assert cells(tab.winners)[0] == ["–", "Ben", "200", "Passed over, as they take “The top 6: 2nd”"]
    person.click("Back to the usual list…")
    person.click("Go back")
    assert (person.event.ceremony, tab.one_prize_each.isChecked()) == (None, False)


def test_a_wrong_number_for_a_winner_is_refused_in_the_form(launch):
    person = launch(world())
    awards_tab(person)
    person.click("Add award…")
    person.type("⇥Neatest⇥99⏎")
    assert ("the number 99" in person.dialog.problem.text(), person.event.ceremony) == (True, None)


def test_the_print_page_counts_the_pages_of_changed_slips_of_large_print_and_of_a_reprint(
    launch, printer, tmp_path
):
    person = launch(world())
    page = person.page("printing")
    page.show_request(Request("slips", person.event.rounds[0].id))
    person.click("Print…")
    person.print_to(tmp_path / "slips.pdf")
    papers.adjust_paper(page.desk, saved(page.desk, 3), pts(5), "misprint")
    page.options.changed_only.click()
    page.options.large_print.click()
    person.wait_for_work()
    (text,) = pdf_pages(page.preview.content)
    assert ("Cy" in text, "Ann" in text) == (True, False)
    assert (page.preview.pages.text(), page.wall.pages.text()) == ("1 page", "1 page")
    assert page.desk.station.setting("print") == "large"


def test_one_button_writes_the_site(launch, tmp_path):
    person = launch(world())
    person.page("printing")
    for chosen in tmp_path, tmp_path / "event-site":
        person.click("Write the results site…")
        person.choose_file(chosen)
        assert f"{tmp_path / 'event-site'}." in person.dialog.text()
        person.click("Close")
    assert [path.parent.name for path in tmp_path.rglob("index.html")] == ["event-site"]


def competitors_tab(person, *numbers):
    page = person.page("setup")
    page.tabs.setCurrentWidget(page.competitors)
    page.competitors.table.select(*(who(person.event, number).id for number in numbers))
    return page.competitors


def test_several_competitors_change_in_one_step_which_leaves_their_other_details_alone(launch):
    person = launch(world())
    before = person.event.roster
    competitors_tab(person, 5, 6)
    person.click("Edit…")
    person.type("Newcomer⇥↓⇥West⇥⇥↓↓⇥↓↓")
    person.click("Change")
    assert [
        (c.categories, c.team, c.country, c.official, c.participation) for c in person.event.roster[4:]
    ] == [(("Newcomer",), "West", "Japan", False, Participation.WITHDRAWN)] * 2
    assert person.event.roster[:4] == before[:4]
    person.control("Z")
    assert person.event.roster == before


def test_a_team_cannot_be_emptied_while_it_has_papers(launch):
    person = launch(world())
    competitors_tab(person, 1, 2)
    person.click("Edit…")
    person.dialog.team.setCurrentText("(no team)")
    person.click("Change")
    assert ("has papers" in person.dialog.problem.text(), who(person.event, 1).team) == (True, "North")


def test_a_category_is_renamed_at_once_and_merging_two_countries_asks_again(launch):
    person = launch(world())
    competitors_tab(person)
    person.click("Rename or merge…")
    person.type("⇥⇥Juniors⏎")
    assert person.event.categories == ["Juniors"]
    person.click("Rename or merge…")
    person.type("↓⇥⇥japan⏎")
    assert "This makes one of “Greece” and “Japan”" in person.dialog.problem.text()
    person.key(Qt.Key.Key_Enter)
    assert [c.country for c in person.event.roster] == ["Norway"] * 2 + ["Japan"] * 4
