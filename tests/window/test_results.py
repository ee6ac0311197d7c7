from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from app.domain.rounds import Round
from app.services import demo, papers
from app.services.demo import demo_event

from ..builders import event_of, paper, puzzle, scores, with_totals
from .conftest import cells


def results_of(launch, event):
    person = launch(event)
    person.page("results")
    return person, person.workspace.results


def two_rounds():
    event = event_of(Round("Round 1"), Round("Round 2"), people=["Zoë <b>", "Ádám", "Bo"])
    return with_totals(event, [800, 780, 320], [0, None, 50])


def click_header(table, section):
    header = table.horizontalHeader()
    place = header.rect().center()
    place.setX(header.sectionViewportPosition(section) + header.sectionSize(section) // 2)
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=place)


def test_the_standings_follow_a_paper_saved_by_another_program(launch, desks, other_station, qtbot):
    person, page = results_of(launch, two_rounds())
    assert cells(page.table)[0] == ["1", "3", "Bo", "1.400", "2", "0.400", "1.000"]
    with qtbot.waitSignal(person.workspace.live.changed):
        papers.save_paper(desks(at=other_station), paper(person.event, 2, round_=2, total=100))
    assert cells(page.table)[0] == ["1", "2", "Ádám", "1.975", "2", "0.975", "1.000"]


def test_searching_keeps_the_true_rank(launch):
    person, page = results_of(launch, two_rounds())
    person.type("adam")
    assert [row[:3] for row in cells(page.table)] == [["3", "2", "Ádám"]]


def test_sorting_ignores_accents_and_never_takes_no_paper_for_zero(launch):
    _, page = results_of(launch, two_rounds())
    click_header(page.table, 2)
    assert [row[2] for row in cells(page.table)] == ["Ádám", "Bo", "Zoë <b>"]
    orders = []
    for _ in range(2):
        click_header(page.table, 6)
        orders.append([row[6] for row in cells(page.table)])
    assert sorted(orders) == [["0.000", "1.000", "?"], ["1.000", "0.000", "?"]]


def test_a_cell_opens_its_paper_and_the_pile_stays_as_it_was(launch):
    person, page = results_of(launch, two_rounds())
    pile = person.mark.loop.pile_id
    page.table.setFocus()
    page.table.setCurrentIndex(page.table.model().index(0, 5))
    person.type("⏎" + "+330⏎")
    assert (scores(person)[3], person.mark.loop.round_id) == ("330", pile)


def test_a_round_shows_each_part_or_each_puzzle(launch):
    event = event_of(Round("Round 1", (puzzle("Cave", 30, 35), puzzle("Vama", 10))), people=1)
    _, page = results_of(launch, event.with_papers([paper(event, 1, "rrw")]))
    page.which.setCurrentIndex(1)
    assert cells(page.table)[0][-3:] == ["30", "35", "0"]
    page.each_part.click()
    assert cells(page.table)[0][-3:] == ["1.000", "65", "0"]


def test_the_models_keep_qts_rules(launch, qtmodeltester):
    person, page = results_of(launch, demo_event(6))
    assert page.table.model().rowCount() == 6
    qtmodeltester.check(page.table.model())
    qtmodeltester.check(person.mark.pile.last.model())


def test_every_page_fits_the_screen_and_is_drawn_in_both_themes(launch):
    person, lightness = launch(demo_event(20)), {}
    for theme in "dark", "light":
        person.window.set_theme(theme)
        for page in range(1, 9):
            person.control(page)
            assert person.window.size().toTuple() == (1366, 700)
            area = person.workspace.findChild(QScrollArea, options=Qt.FindChildOption.FindDirectChildrenOnly)
            assert area.widget().size() == area.size(), "the page needs scrolling"
            lightness[theme, page] = person.window.grab().toImage().pixelColor(1363, 400).lightness()
    assert all((value < 128) == (theme == "dark") for (theme, _), value in lightness.items())


def test_the_longest_paper_fits_across_the_results_without_scrolling(launch):
    person = launch(demo.demo_event())
    page = person.page("results")
    page.which.setCurrentIndex(10)
    person.settle()
    assert len(person.event.rounds[9].parts) == 33
    assert page.table.horizontalScrollBar().maximum() == 0
