"""Importing solutions in the window, and marking against them."""

import io

import pytest
from pypdf import PdfWriter
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.domain.kinds import AnswerKey
from app.domain.rounds import Round
from app.domain.solutions import Box
from app.marking.methods import MarkingMethod
from app.review.tasks import Fix
from app.services import protests
from app.services.demo.grids import booklet_for, give_solutions
from app.views.widgets.solution_picture import SolutionPicture
from tests.builders import event_of, paper, pts, puzzle, scores, ticks, who, write

LEFT = Qt.MouseButton.LeftButton


def three_marks():
    code = puzzle("Code", AnswerKey(pts(5), ("0412",)), note="Any order.")
    return Round("Round 1", (puzzle("Ferry", 10, 20), code))


def with_solutions(launch, event):
    person = launch(event)
    give_solutions(person.workspace.live.desk, event.rounds[0].id)
    person.settle()
    return person


def in_view(panel):
    """The mark whose picture is really on screen."""
    return panel.picture.part.label if panel.isVisible() and panel.picture.picture else None


def drop(person, content, name="key.pdf"):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(write(name, content).absolute()))])
    event = QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
    person.workspace.dropEvent(event)
    person.wait_for_work()
    return person.dialog


def use_them(person):
    person.click("Use these pictures")
    person.wait_for_work()


def test_the_solution_follows_the_cursor_with_its_note_and_key(launch):
    person = launch(event_of(three_marks(), ticks(1, name="Round 2")))
    assert person.mark.solutions is None
    drop(person, booklet_for(person.event.rounds[0]))
    use_them(person)
    panel, seen = person.mark.solutions.panel, []
    for keys in "1⏎", "1", "0":
        person.type(keys)
        seen.append((in_view(panel), panel.picture.picture))
    assert [label for label, _ in seen] == ["1a", "1b", "2"]
    assert seen[0][1] != seen[1][1]
    assert all(words in panel.caption.accessibleName() for words in ("Code", "key: 0412", "Any order."))
    person.type("1⏎⏎/2⏎")
    person.settle()
    assert (panel.isVisible(), person.mark.marks.width()) == (False, person.mark.prompt.width())


def test_tab_enlarges_it_and_it_makes_way_for_a_stop_and_the_total(launch):
    person = with_solutions(launch, event_of(three_marks()))
    solutions = person.mark.solutions
    person.type("1⏎⇥1")
    person.settle()
    assert in_view(solutions.enlarged) == "1b"
    assert solutions.enlarged.picture.picture.height() > 1.5 * solutions.panel.picture.picture.height()
    shown = []
    for keys in "7", "⌫", "11", "⏎⏎2⏎", "⇥":
        person.type(keys)
        shown.append(in_view(solutions.enlarged))
    assert (shown, scores(person)) == ([None, "1b", None, "1a", None], {1: "35"})


def test_in_its_own_window_it_follows_too_and_leaves_the_keyboard_alone(launch):
    person = with_solutions(launch, event_of(three_marks()))
    solutions = person.mark.solutions
    person.click("Own window")
    person.type("1⏎1")
    assert (in_view(solutions.window), solutions.window.isWindow(), in_view(solutions.panel)) == (
        "1b",
        True,
        None,
    )
    solutions.window.close()
    assert in_view(solutions.panel) == "1b"


@pytest.mark.parametrize(
    ("method", "keys", "label"),
    [
        (MarkingMethod.GRID, "2⏎1", "1b"),
        (MarkingMethod.PUZZLE, "2⏎", "2"),
        (MarkingMethod.BY_EYE, "⏎↓↓", "2"),
        (MarkingMethod.BLIND, "⏎1", "1b"),
    ],
)
def test_it_shows_in_every_way_through_a_pile(launch, method, keys, label):
    event = event_of(three_marks())
    person, round_ = with_solutions(launch, event.with_papers([paper(event, 1, "rrr")])), event.rounds[0]
    person.workspace.open_pile(
        round_.id, method, round_.puzzles[1].id if method is MarkingMethod.PUZZLE else ""
    )
    person.type(keys)
    assert (in_view(person.mark.solutions.panel), person.mark.prompt.alarms) == (label, 0)


def test_a_protest_is_ruled_on_beside_the_solution(launch):
    event = event_of(three_marks())
    person, round_ = with_solutions(launch, event.with_papers([paper(event, 1, "rwr")])), event.rounds[0]
    protests.log_protest(
        person.workspace.live.desk, round_.id, who(event, 1).id, round_.parts[1].key, "It is right"
    )
    person.page("protests").table.selectRow(0)
    person.click("Uphold…")
    picture = person.dialog.findChild(SolutionPicture)
    assert (picture.part.label, picture.picture.isNull()) == ("1b", False)


def test_the_current_puzzle_and_its_neighbours_always_show(launch):
    round_ = Round("R", tuple(puzzle(f"Name {chr(65 + at)}", *[10] * (1 + at % 4)) for at in range(12)))
    person = with_solutions(launch, event_of(round_))
    shown = person.mark.marks.mark_list
    person.type("1⏎")
    for key in "1" * 29 + "-" * 29:
        person.type(key)
        at = round_.puzzles.index(person.mark.loop.part_in_view.puzzle)
        near = [row for row in shown.rows if row.part.puzzle in round_.puzzles[max(0, at - 1) : at + 2]]
        assert all(row.visibleRegion().boundingRect() == row.rect() for row in near)


def drag(view, start, end):
    QTest.mousePress(view, LEFT, pos=start.toPoint())
    QTest.mouseMove(view, end.toPoint())
    QTest.mouseRelease(view, LEFT, pos=end.toPoint())


def stored_boxes(person):
    round_ = person.event.rounds[0]
    return [round_.solutions[part.key].box if part.picture else None for part in round_.parts]


def test_the_mouse_adjusts_draws_and_reassigns(launch):
    person = launch(event_of(three_marks()))
    editor = drop(person, booklet_for(person.event.rounds[0])).editor
    view, (one, two, _) = editor.view, (pick.box for pick in editor.selection.picks)
    edge = QPointF(view.on_screen(one).right(), view.on_screen(one).center().y())
    drag(view, edge, edge + QPointF(view.on_screen(Box(0, 0, 30, 0)).width(), 50))
    editor.owner.activated.emit(1)
    editor.marks.setCurrentRow(2)
    free = view.on_screen(Box(350, 400, 450, 520))
    drag(view, free.bottomRight(), free.topLeft())
    use_them(person)
    wider = one._replace(right=one.right + 30)
    assert stored_boxes(person) == [
        two,
        pytest.approx(wider, abs=2),
        pytest.approx((350, 400, 450, 520), abs=2),
    ]


def test_skipping_a_picture_names_the_mark_that_is_left_without_and_one_is_pasted_for_it(launch):
    person = launch(event_of(three_marks()))
    dialog = drop(person, booklet_for(person.event.rounds[0]))
    _, second, third = (pick.box for pick in dialog.editor.selection.picks)
    person.click("Skip this picture, and move the later ones up")
    assert "These marks have no picture: 2 Code." in dialog.problems.label.text()
    marks = dialog.editor.marks
    QTest.mouseClick(marks.viewport(), LEFT, pos=marks.visualItemRect(marks.item(2)).topLeft() + QPoint(9, 9))
    photograph = QImage(3000, 1500, QImage.Format.Format_ARGB32)
    photograph.fill(QColor("red"))
    QApplication.clipboard().setImage(photograph)
    person.control("V")
    QApplication.clipboard().clear()
    use_them(person)
    person.type("1⏎11")
    picture = person.mark.solutions.panel.picture.picture
    assert (stored_boxes(person), picture.pixelColor(5, 5)) == ([second, third, None], QColor("red"))


def encrypted(content, password):
    writer, locked = PdfWriter(clone_from=io.BytesIO(content)), io.BytesIO()
    writer.encrypt(password)
    writer.write(locked)
    return locked.getvalue()


def test_a_locked_booklet_asks_for_its_password(launch):
    person = launch(event_of(three_marks()))
    dialog = drop(person, encrypted(booklet_for(person.event.rounds[0]), "owl"))
    assert "it has a password" in dialog.problems.label.text()
    person.type("owl⏎")
    person.wait_for_work()
    use_them(person)
    assert all(stored_boxes(person))


def test_replacing_after_marking_is_asked_about_and_leads_through_those_papers(launch):
    person = with_solutions(launch, event_of(ticks(10, 20)))
    person.type("1⏎1.⏎⏎" + "2⏎0")
    drop(person, booklet_for(person.event.rounds[0], seed=1))
    use_them(person)
    person.click("Replace")
    person.type(".⏎0⏎")  # its first mark was keyed against the old picture
    overview = person.page("overview")
    (task,) = (each for each in overview.to_do.tasks if each.fix is Fix.ANSWER_KEY)
    assert "Papers to be looked at again: 2" in task.text
    overview.task_chosen.emit(task)
    person.settle()
    person.type("1⏎" + "⏎0⏎")
    assert [each for each in person.page("overview").to_do.tasks if each.fix is Fix.ANSWER_KEY] == []
