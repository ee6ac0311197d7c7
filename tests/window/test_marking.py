import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.domain.competitors import Competitor
from app.domain.papers import Status
from app.domain.rounds import Round
from app.services import events, papers
from app.views.mark.keyboard import DIGIT_ROW

from ..builders import event_of, every_kind, marks_of, paper, pdf_pages, pts, puzzle, scores, ticks, who

NO_MODIFIER = Qt.KeyboardModifier.NoModifier


def send(key, text="", *, modifiers=NO_MODIFIER, place=0, repeat=False):
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, place, place, 0, text, repeat)
    QApplication.sendEvent(QApplication.focusWidget(), event)


def names(list_):
    return [line.name for line in list_.lines]


def test_papers_of_every_kind_go_in_by_keys_alone_and_come_out_in_the_pdfs(launch, tmp_path):
    nested = Round("Round 3", (puzzle("Penthouse", 20, 25, 20, 20, 20, 20),))
    person = launch(event_of(every_kind(), Round("Round 2", stated_total=pts(1000)), nested, people=5))
    person.type("1⏎" + "1" + "11" + "*" + "12⏎" + "9⏎+" + "1" + "7⏎" + "⏎742⏎")
    assert person.prompt.startswith("Saved: No. 1 Solver 1 – 756 points")
    person.function_key(6)
    person.type("2⏎" + "*12,5⏎" + "01" + "7" + "4⏎" + "8⏎+" + "rrww rrww⏎" + "2.5⏎" + "⏎210⏎")
    person.type("3⏎")
    person.function_key(3)
    person.type("4⏎")
    person.function_key(4)
    person.function_key(5)
    person.type("5⏎" + "95⏎")
    person.function_key(5)
    person.type("/2⏎" + "1⏎400⏎" + "2⏎800⏎" + "/3⏎" + "2⏎10.111⏎80⏎")

    person.page("results")
    person.click("Save as…")
    person.choose_file(tmp_path / "standings.pdf")
    person.workspace.results.which.setFocus()
    person.type("↓")
    person.click("Save as…")
    person.choose_file(tmp_path / "round.pdf")

    (round_,), (standings,) = pdf_pages("round.pdf"), pdf_pages("standings.pdf")
    assert "1 1 Solver 1 753 1.000 30 20 35 45 600 11 5 7" in round_
    assert "2 2 Solver 2 224 0.297 12.5 0 35 35 120 14 5 2.5" in round_
    assert "3 5 Solver 5 95 0.126" in round_
    assert "3 Solver 3 abs 0.000 Sat out: Solver 4 (4)" in round_
    assert "1 2 Solver 2 2.297 3 0.297 1.000 1.000 2 1 Solver 1 1.500 2 1.000 0.500 ?" in standings


def test_a_pile_typed_without_waiting_for_the_screen_loses_no_key(launch):
    person = launch(event_of(ticks(10, 20, 40), people=30))
    for character in "".join(f"{n}\r1{n % 2}\r\r" for n in range(1, 31)):
        key = Qt.Key.Key_Return if character == "\r" else Qt.Key(ord(character))
        QApplication.postEvent(
            person.window.windowHandle(), QKeyEvent(QEvent.Type.KeyPress, key, NO_MODIFIER, character)
        )
    QApplication.processEvents()
    assert scores(person) == {n: "30" if n % 2 else "10" for n in range(1, 31)}


def test_a_33_mark_paper_fits_the_screen_in_the_booklets_order(launch):
    template = events.defined_event(events.template_file("24hpc-2025"))
    person = launch(event_of(template.rounds[2]))
    person.type("1⏎")
    person.settle()
    sheet = person.mark.marks.mark_list
    assert (len(sheet.rows), person.window.size().toTuple()) == (33, (1366, 700))
    assert all(sheet.viewport().rect().contains(row.geometry()) for row in sheet.rows)
    assert not sheet.verticalScrollBar().isVisible()
    column_width = sheet.viewport().width() // 3
    assert sheet.rows == sorted(sheet.rows, key=lambda row: (row.x() // column_width, row.y(), row.x()))


def test_the_pile_shows_how_many_are_in_who_is_missing_and_the_last_entered(launch):
    person = launch(event_of(ticks(10), people=4))
    person.type("3⏎1⏎⏎" + "1⏎0⏎⏎")
    pile = person.mark.pile
    assert pile.count.text() == "2 of 4 papers in"
    assert (names(pile.last), names(pile.missing)) == (["Solver 1", "Solver 3"], ["Solver 2", "Solver 4"])


def test_a_whole_paper_can_be_clicked(launch):
    person = launch(event_of(every_kind()))
    missing = person.mark.pile.missing
    QTest.mouseClick(
        missing.viewport(),
        Qt.MouseButton.LeftButton,
        pos=missing.visualRect(missing.model().index(1)).center(),
    )
    for at, mark in (0, "r"), (1, "w"), (2, "b"), (3, "n7"):
        row = person.mark.marks.mark_list.rows[at]
        QTest.mouseClick(row, Qt.MouseButton.LeftButton, pos=row.buttons()[mark].center())
    assert person.mark.top.head.echo.text() == "7 of 8 = 35"
    person.click("Rest are blank")
    person.click("Save")
    assert marks_of(person, 2) == ["r", "w", "b", "n7", "b", "b", "b", "b"]


def test_an_exact_number_wins_and_the_name_shows_before_any_mark(launch):
    person = launch(
        event_of(ticks(10), people=[Competitor(62, "Ann"), Competitor(21, "Bo"), Competitor(2, "Cy")])
    )
    person.type("2⏎")
    assert (person.mark.top.head.isVisible(), person.mark.top.head.name.text()) == (True, "2   Cy")


def test_marks_typed_after_an_unknown_number_open_nobodys_paper(launch):
    person = launch(event_of(ticks(10), people=[Competitor(131, "Ann")]))
    person.type("13⏎" + "1⏎1⏎⏎")
    assert person.prompt.startswith("There is no “13”")
    assert person.mark.loop.entry is None
    person.type("⌫131⏎1⏎⏎")
    assert scores(person) == {131: "10"}


def test_enter_never_guesses_among_namesakes_who_show_their_country(launch):
    person = launch(
        event_of(ticks(10), people=[Competitor(1, "Łuk Wei", "China"), Competitor(2, "Łuk Wei", "Canada")])
    )
    person.type("wei luk⏎")
    assert person.mark.loop.entry is None
    assert [line.aside for line in person.mark.finder.matches.lines] == ["China", "Canada"]
    person.type("++⏎1⏎⏎")
    assert scores(person) == {2: "10"}


def test_a_saved_paper_says_who_entered_it_and_changing_it_is_deliberate_and_clears_its_check(launch):
    person = launch(event_of(ticks(10, 20)))
    person.type("1⏎11⏎⏎" + "1⏎")
    person.function_key(8)
    person.type("1⏎")
    assert "already saved: 30 points | Entered by Day shift" in person.prompt
    assert "Checked by Day shift" in person.prompt
    person.type("00⏎0⏎")
    assert scores(person) == {1: "30"}
    person.type("⌫+0⏎⏎")
    assert scores(person) == {1: "20"}
    assert person.event.papers_of(who(person.event, 1).id)[0].checked is None


def test_a_late_entrant_is_added_from_the_marking_screen_and_is_in_every_round(launch):
    person = launch(event_of(ticks(10), ticks(5, name="Round 2"), people=1))
    person.type("Ann")
    person.function_key(7)
    person.type(" Other⇥Peru⏎" + "1⏎⏎" + "/2⏎")
    assert (scores(person), who(person.event, 2).country) == ({2: "10"}, "Peru")
    assert names(person.mark.pile.missing) == ["Solver 1", "Ann Other"]


def test_one_paper_of_the_continuous_round_and_then_back_to_the_pile(launch):
    person = launch(event_of(ticks(10), ticks(5, name="Stand-in", continuous=True)))
    banner = person.mark.banner
    pile = banner.title, banner.colour
    person.type("*")
    assert (banner.title, banner.colour == pile[1]) == ("Stand-in", False)
    person.type("1⏎1⏎⏎" + "2⏎1⏎⏎")
    assert (scores(person), scores(person, 2), (banner.title, banner.colour)) == ({2: "10"}, {1: "5"}, pile)


def test_a_pile_is_moved_to_its_round_and_a_paper_to_its_owner(launch):
    person = launch(event_of(ticks(10, 20), ticks(1, 2, name="Round 2")))
    person.type("1⏎11⏎⏎" + "2⏎01⏎⏎" + "2⏎")
    person.function_key(9)
    person.settle()
    person.type("3")
    person.click("Move")
    person.click("Move papers…")
    person.click("Tick all")
    person.dialog.target.setCurrentIndex(1)
    person.click("Move")
    assert (scores(person), scores(person, 2)) == ({}, {1: "3", 3: "2"})


def test_the_wheel_changes_no_mark_and_no_choice(launch):
    person = launch(event_of(every_kind()))
    person.type("1⏎1017")
    before, which = dict(person.mark.loop.entry.mark_list.marks), person.workspace.results.which
    which.offer([("a", 1), ("b", 2)])
    for widget in *person.mark.marks.mark_list.rows, which:
        turn = QPoint(0, -120)
        wheel = QWheelEvent(
            QPointF(5, 5),
            QPointF(5, 5),
            turn,
            turn,
            Qt.MouseButton.NoButton,
            NO_MODIFIER,
            Qt.ScrollPhase.NoScrollPhase,
            False,
        )
        QApplication.sendEvent(widget, wheel)
    assert (person.mark.loop.entry.mark_list.marks, which.currentIndex()) == (before, 0)


def test_the_sum_includes_what_is_being_typed_unless_the_total_is_required(launch):
    person = launch(event_of(ticks(10, 20)))
    person.type("1⏎1*15")
    assert person.mark.top.head.sum.text() == "25"
    person.page("setup")
    person.workspace.setup.tabs.setCurrentIndex(4)
    person.workspace.setup.details.require_total.click()
    person.page("mark")
    assert person.mark.top.head.sum.text() == "•••"


def test_a_half_entered_paper_survives_a_change_of_page_and_a_crash_and_counts_for_nothing(launch):
    person = launch(event_of(ticks(10, 20, 40)))
    person.type("2⏎1")
    person.page("results")
    person.page("mark")
    person.type("*1")
    after_crash = launch()  # the first window is never closed, so it writes nothing more
    assert (scores(after_crash), after_crash.prompt[:26]) == ({}, "This paper is half entered")
    after_crash.type("+5⏎1⏎65⏎")
    assert marks_of(after_crash, 2) == ["r", "p15", "r"]
    assert launch().mark.loop.drafts.all() == []


def test_a_paper_that_is_left_is_listed_as_a_draft_and_can_be_thrown_away(launch):
    person = launch(event_of(ticks(10, 20)))
    person.type("2⏎1⎋")
    assert names(person.mark.pile.drafts) == ["Solver 2"]
    person.type("2⏎*⎋")
    assert names(person.mark.pile.drafts) == []


def test_ctrl_z_takes_back_the_last_mark_and_between_papers_the_last_paper(launch):
    person = launch(event_of(ticks(10, 20)))
    person.type("1⏎11⏎⏎" + "2⏎11")
    for _ in range(3):
        person.control("Z")
    person.type("10⏎⏎")
    assert scores(person) == {1: "30", 2: "10"}
    person.control("Z")
    assert scores(person) == {1: "30"}
    assert person.prompt.startswith("Took back “Save paper: No. 2 Solver 2, Round 1”")
    person.control("Y")
    assert scores(person) == {1: "30", 2: "10"}


def test_after_a_shift_change_papers_carry_the_new_name_and_undo_warns_of_the_old(launch):
    person = launch(event_of(ticks(10)))
    person.type("1⏎1⏎⏎")
    person.control("M")
    person.type("Night shift⏎")
    person.settle()
    person.control("Z")
    assert "Take back the work of Day shift?" in person.dialog.text()
    person.click("Cancel")
    person.type("2⏎1⏎⏎")
    assert sorted(p.entered.by for p in person.event.pile(person.event.rounds[0].id).values()) == [
        "Day shift",
        "Night shift",
    ]


def test_a_refused_key_sounds_the_alarm_and_held_keys_and_tab_do_nothing(launch):
    person = launch(event_of(ticks(10, 20)))
    person.type("1⏎1⇥")
    send(Qt.Key.Key_1, "1", repeat=True)
    send(Qt.Key.Key_Return, "\r", repeat=True)
    assert (person.mark.loop.entry.mark_list.cursor, person.mark.prompt.alarms) == (1, 0)
    person.type("7")
    assert person.mark.prompt.alarms == 1


@pytest.mark.parametrize(
    ("one", "zero"), [("+", "é"), ("&", "à"), ("1", "ö")], ids=["Czech", "French", "Hungarian"]
)
def test_the_digit_row_works_on_any_layout(launch, one, zero):
    person = launch(event_of(ticks(10, 20, 40), people=10))
    for text in one, zero, "⏎", zero, ",", one:
        if text == "⏎":
            person.type(text)
        else:
            send(Qt.Key.Key_unknown, text, place={one: DIGIT_ROW[0], zero: DIGIT_ROW[9]}.get(text, 99))
    person.type("⏎⏎")
    assert marks_of(person, 10) == ["w", "b", "r"]


@pytest.mark.parametrize("opening", ["", "1⏎"])
def test_with_num_lock_off_it_says_so_instead_of_moving_about(launch, opening):
    person = launch(event_of(ticks(10, 20)))
    person.type(opening)
    send(Qt.Key.Key_End, modifiers=Qt.KeyboardModifier.KeypadModifier)
    assert person.prompt.startswith("Num Lock is off")


def test_a_paper_saved_elsewhere_meanwhile_is_never_overwritten_unasked(launch, desks, other_station):
    person = launch(event_of(ticks(10, 20)))
    person.type("1⏎1")
    papers.save_paper(desks(at=other_station), paper(person.event, 1, ["w", "r"]))
    person.type("1⏎⏎")
    assert "saved meanwhile with 20 points, by Other laptop" in person.prompt
    person.type("*")
    assert scores(person) == {1: "30"}


def test_a_paper_that_cannot_be_saved_stays_on_screen(launch, monkeypatch):
    monkeypatch.setattr("app.models.whole_file._SECONDS_TO_WAIT_FOR_A_LOCK", 0.01)
    person = launch(event_of(ticks(10, 20)))
    with closing(sqlite3.connect("event.tally", isolation_level=None)) as other:
        other.execute("begin immediate")
        person.type("1⏎11⏎⏎")
        assert person.prompt.startswith("Not saved |")
    person.type("+")
    assert scores(person) == {1: "30"}


def test_a_paper_is_removed_after_asking(launch):
    person = launch(event_of(ticks(10)))
    person.type("1⏎")
    person.function_key(3)
    assert person.event.papers_of(who(person.event, 1).id)[0].status is Status.ABSENT
    person.type("1⏎")
    person.function_key(12)
    person.click("Remove")
    assert scores(person) == {}
