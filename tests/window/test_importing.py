from datetime import datetime
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from app.domain.competitors import Competitor
from app.domain.papers import Status
from app.domain.rounds import Round
from app.review.tasks import tasks
from app.services import events
from app.views.shell.fixes import go_to_fix

from ..builders import event_of, every_kind, pts, scores, ticks, who, write
from ..test_booklet_pdfs import locked, two_rounds
from ..test_booklets import column, pdf
from .conftest import cells

COVER = "Loop 30 points\nCave 65 (30+35) points\nTapa 20 points\nTotal 115 points"


def drop(person, *files):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(Path(file).absolute())) for file in files])
    event = QDropEvent(
        QPointF(300, 300),
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier,
    )
    person.workspace.dropEvent(event)
    return person.dialog


def choose(person, box, data):
    box.setCurrentIndex(box.findData(data))
    box.activated.emit(box.currentIndex())
    person.settle()


def test_an_empty_event_gets_its_rounds_and_competitors_without_typing(launch):
    person = launch(event_of(people=0))
    for _ in range(3):
        person.paste(COVER)
        person.click("Import, then the next round")
    person.paste(COVER.replace("115", "120"))
    assert "add up to 115, but the stated total is 120" in person.dialog.booklet.sum.text()
    person.click("Import")
    assert [(r.listed_total, r.stated_total, len(r.parts)) for r in person.event.rounds] == [
        (pts(115), pts(stated), 4) for stated in (115, 115, 115, 120)
    ]
    person.paste("Name\tCountry\n" + "".join(f"Solver {n}\tPeru\n" for n in range(130)))
    person.click("Import")
    person.click("Start marking")
    person.type("130⏎11⏎60⏎")
    assert scores(person.event) == {130: "60"}


@pytest.mark.parametrize(("text", "rounds"), [(COVER, 1), ("No puzzle is named here.", 0)])
def test_enter_imports_what_was_pasted_unless_it_is_refused(launch, text, rounds):
    person = launch(event_of(people=0))
    dialog = person.paste(text)
    person.type("⏎")
    assert len(person.event.rounds) == rounds
    assert dialog.isVisible() == (not rounds)


def test_dropped_booklets_fill_one_round_after_another(launch):
    person = launch(event_of(Round("Morning"), Round("Night"), people=0))
    drop(person, write("a.txt", COVER), write("b.txt", "Akari 10 points\nSnake 15 points"))
    person.click("Import")
    person.click("Import")
    assert [(r.name, len(r.puzzles)) for r in person.event.rounds] == [("Morning", 3), ("Night", 2)]


def test_a_flagged_puzzle_is_corrected_in_the_preview(launch):
    person = launch(event_of(people=0))
    dialog = person.paste(COVER.replace("65 (", "60 ("))
    assert "Cave, cannot score" in dialog.problems.label.text()
    dialog.booklet.puzzles.selectRow(1)
    person.click("Edit…")
    person.click("Change")
    person.click("Import")
    assert (person.event.rounds[0].incomplete, person.event.rounds[0].listed_total) == (False, pts(115))


def test_a_columns_role_can_be_changed(launch):
    person = launch(event_of(ticks(10), people=0))
    dialog = person.paste("Name\tCountry\tYoung\nAnn\tPeru\tyes\nBo\tChile\t")
    choose(person, dialog.table.grid.roles[2], "category")
    person.click("Import")
    assert [c.categories for c in person.event.roster] == [("Young",), ()]


def test_a_close_spelling_is_offered_and_merged_only_when_chosen(launch):
    person = launch(event_of(people=["Håkon Gåtevik"]))
    dialog = person.paste("Name\tCountry\nHakon Gatevik\tNorway")
    assert "1 added" in dialog.summary.text()
    choose(person, dialog.table.outcomes.matches[2], 1)
    person.click("Import")
    assert [(c.number, c.country) for c in person.event.roster] == [(1, "Norway")]


def test_a_refused_cell_is_shown_with_its_place_and_blocks_the_import(launch):
    person = launch(event_of(ticks(10, 20)))
    dialog = drop(person, write("m.csv", "Number,1,2\n1,10,20\n2,10,25\n"))
    assert cells(dialog.table.outcomes)[0][:2] == ["row 3, column “2”", "✗ refused"]
    assert not dialog.go.isEnabled()


def test_replacing_a_saved_paper_takes_a_tick_and_one_undo_takes_it_back(launch):
    person = launch(event_of(ticks(10, 20)))
    person.type("1⏎10⏎⏎")
    dialog = drop(person, write("m.csv", "Number,1,2\n1,10,20\n2,0,20\n"))
    assert not dialog.go.isEnabled()
    dialog.replace.click()
    person.click("Import")
    assert scores(person.event) == {1: "30", 2: "20"}
    person.control("Z")
    assert scores(person.event) == {1: "10"}


def test_a_results_table_is_told_from_an_entry_list_and_says_how_it_was_matched(launch):
    person = launch(event_of(Round("Set 1"), people=0))
    dialog = person.paste("Name\tR1\tR2\nAnn\t10\t20")
    assert "“R1” is Set 1, by number" in dialog.problems.label.text()
    person.click("Import")
    assert scores(person.event, 2) == {1: "20"}


def test_the_timetable_takes_a_meal_and_moves_across_midnight(launch):
    person = launch(event_of(Round("Late", starts=datetime(2030, 1, 1, 23, 30), minutes=100)))
    person.page("setup")
    setup = person.workspace.setup
    setup.tabs.setCurrentWidget(setup.timetable)
    person.click("Add a break…")
    person.type("Soup⇥2030-01-02 01:10⇥20⏎")
    setup.timetable.table.selectRow(0)
    person.click("Move this and all that follows…")
    person.dialog.starts.setText("2030-01-02 00:00")
    person.click("Move")
    assert cells(setup.timetable.table) == [
        ["Wed 2 Jan", "00:00–01:40", "Late"],
        ["Wed 2 Jan", "01:40–02:00", "Soup"],
    ]


def test_the_rounds_to_sit_out_are_shared_evenly_and_can_be_changed(launch):
    person = launch(event_of(Round("A"), Round("B"), Round("C", continuous=True), people=4))
    person.page("setup")
    setup = person.workspace.setup
    setup.tabs.setCurrentWidget(setup.competitors)
    person.click("Sits out…")
    person.click("Change")
    assert [len(person.event.pile(r.id)) for r in person.event.rounds] == [2, 2, 0]
    setup.competitors.table.select(who(person.event, 1).id)
    person.click("Sits out…")
    person.type("↓")
    person.click("Change")
    papers = person.event.papers_of(who(person.event, 1).id)
    assert [(p.round_id, p.status) for p in papers] == [(person.event.rounds[1].id, Status.SAT_OUT)]


def test_the_set_up_is_exported_for_next_year(launch, tmp_path):
    person = launch(event_of(every_kind(), rounds_each=1))
    person.page("setup")
    person.workspace.setup.tabs.setCurrentWidget(person.workspace.setup.details)
    person.click("Export the set-up…")
    person.choose_file(tmp_path / "next.toml")
    again = events.defined_event(tmp_path / "next.toml")
    assert (again.rules, again.competitors) == (person.event.rules, {})
    assert [p.kind for p in again.rounds[0].parts] == [p.kind for p in person.event.rounds[0].parts]


def drop_pdf(person, content):
    dialog = drop(person, write("round.pdf", content))
    assert not dialog.go.isEnabled()
    person.wait_for_work()
    return dialog


def test_a_cover_gives_the_round_its_title_author_minutes_and_labels(launch):
    person = launch(event_of(people=1))
    cover = column(
        72,
        "Round 1: Loops",
        "Puzzles by Ann Vell",
        "40 minutes",
        "S.1.1 Kite 20 points",
        "S.1.2 Moat 35 points",
        "Total 55",
    )
    drop_pdf(person, pdf(cover).content)
    person.type("⏎")
    [made] = person.event.rounds
    assert (made.name, made.author, made.minutes, made.stated_total) == (
        "Round 1: Loops",
        "Ann Vell",
        40,
        pts(55),
    )
    person.page("mark")
    person.type("1⏎1")
    assert "S.1.2   Moat" in person.prompt


def test_a_round_keeps_its_own_details_until_the_covers_are_chosen(launch):
    person = launch(event_of(Round("Morning", author="Bo Orro"), people=0))
    dialog = person.paste("Round 1: Loops\nPuzzles by Ann Vell\n" + COVER)
    assert (dialog.booklet.details.name.text(), dialog.booklet.details.author.text()) == (
        "Morning",
        "Bo Orro",
    )
    person.click("Use that")
    person.click("Import")
    assert [(r.name, r.author) for r in person.event.rounds] == [("Round 1: Loops", "Ann Vell")]


def test_a_locked_booklet_asks_for_its_password_until_it_is_right(launch):
    person = launch(event_of(people=0))
    dialog = drop_pdf(person, locked("moat"))
    person.type("kite⏎")
    person.wait_for_work()
    assert "not its password" in dialog.problems.label.text()
    person.type("moat⏎")
    person.wait_for_work()
    assert not dialog.booklet.bar.password.isVisible()
    person.click("Import")
    assert [p.name for p in person.event.rounds[0].puzzles] == ["Kite"]


def test_one_file_fills_its_rounds_one_after_another(launch):
    person = launch(event_of(people=0))
    dialog = drop_pdf(person, two_rounds().content)
    assert not dialog.booklet.bar.password.isVisible()
    person.click("Import, then the next round")
    person.click("Import")
    assert [(r.name, r.listed_total) for r in person.event.rounds] == [
        ("Round 1: Loops", pts(55)),
        ("Round 2: Numbers", pts(30)),
    ]


def test_enter_in_the_pages_box_reads_those_pages_and_imports_nothing(launch):
    person = launch(event_of(people=0))
    dialog = drop_pdf(person, two_rounds().content)
    dialog.booklet.bar.pages.setFocus()
    person.type("4⏎")
    person.wait_for_work()
    assert ([row[1] for row in cells(dialog.booklet.puzzles)], person.event.rounds) == (
        ["Well", "Tor", "Keep"],
        (),
    )


def test_closing_while_a_booklet_is_read_leaves_the_window_working(launch):
    person = launch(event_of(people=0))
    drop(person, write("round.pdf", two_rounds().content))
    person.click("Close")
    drop_pdf(person, locked(""))
    person.click("Import")
    assert person.event.rounds[0].listed_total == pts(20)


def test_a_pasted_timetable_asks_for_its_date_and_crosses_midnight(launch):
    person = launch(event_of(people=0))
    dialog = person.paste("22:00–23:40 Round 1\n23:40–00:10 Soup\n00:10–01:50 Round 2")
    assert "Give the date of its first day" in dialog.problems.label.text()
    person.type("2030-05-04⏎")
    assert [r.when for r in person.event.rounds] == ["Sat 4 May, 22:00–23:40", "Sun 5 May, 00:10–01:50"]


def test_a_country_in_two_spellings_is_made_one_from_the_to_do_list(launch):
    person = launch(event_of(people=[Competitor(1, "Ann", "HUN"), Competitor(2, "Bo", "Hungary")]))
    [task] = tasks(person.workspace.live.desk.results)
    go_to_fix(person.workspace, task)
    person.settle()
    person.type("↓")
    person.click("Use this spelling")
    assert [c.country for c in person.event.roster] == ["Hungary", "Hungary"]
