"""A kind of puzzle from outside the package is one class and one editor."""

from dataclasses import dataclass

import pytest

from app.domain import marks
from app.domain.kinds import KINDS, Input, Kind, register_kind
from app.domain.points import ONE, Points, parse_points
from app.domain.refusal import BadSetting, Refusal
from app.domain.rounds import Round
from app.services import events
from app.views.setup.fields import count_in, points_in, points_text
from app.views.setup.kind_editors import EDITORS, KindEditor, register_editor
from tests.builders import event_of, pts, scores, write
from tests.world import pages

from .test_setup import in_setup


@dataclass(frozen=True)
class Ladder(Kind):
    """Each rung is worth twice the one before."""

    code = "ladder"
    toml_key = "rungs"
    input = Input.NUMBER

    rungs: int
    first_rung: Points

    def __post_init__(self):
        if self.first_rung <= 0:
            raise BadSetting("first_rung", "it must earn something.")

    @property
    def maximum(self):
        return self.points_for(self.full_mark)

    @property
    def terms(self):
        return f"{self.rungs} doubling rungs"

    @property
    def full_mark(self):
        return marks.found(self.rungs)

    def read(self, text):
        if not self.allows(mark := marks.found(parse_points(text) // ONE)):
            raise Refusal("The ladder is not that long.")
        return mark

    def allows(self, mark):
        return mark in (marks.WRONG, marks.BLANK, *map(marks.found, range(self.rungs + 1)))

    def points_for(self, mark):
        return self.first_rung * (2 ** int(mark[1:]) - 1) if mark.startswith(marks.FOUND) else 0


class LadderEditor(KindEditor[Ladder]):
    kind_class = Ladder
    title = "A ladder"

    def __init__(self):
        super().__init__()
        self.rungs = self.add_field("rungs", "Rungs")
        self.first = self.add_field("first_rung", "Lowest step")

    def show_kind(self, kind):
        self.rungs.setText(str(kind.rungs))
        self.first.setText(points_text(kind.first_rung))

    def kind(self):
        return Ladder(count_in(self.rungs), points_in(self.first))


@pytest.fixture(autouse=True)
def registered():
    register_kind(Ladder)
    register_editor(LadderEditor)
    yield
    del KINDS[Ladder.code], EDITORS[Ladder.code]


def test_it_is_added_marked_stored_scored_printed_and_exported(launch, desks):
    person, tab = in_setup(launch, event_of(Round("Round 1")))
    person.click("Add puzzle…")
    person.type("Climb⇥↓↓↓↓↓↓↓⇥4⇥2.5⏎")
    person.page("mark")
    person.type("1⏎3⏎⏎17.5⏎")
    person.control("W")

    desk = desks()
    assert [part.kind for part in desk.event.rounds[0].parts] == [Ladder(4, pts(2.5))]
    assert scores(desk) == {1: "17.5"}
    (results,), (listed,) = pages(desk, "round", 1, details=True), pages(desk, "puzzles", 1)
    assert ("Climb" in results, "17.5" in results, "4 doubling rungs" in listed) == (True, True, True)
    definition = events.definition_of(desk.event)
    assert "rungs = 4, first_rung = 2.5" in definition
    assert events.defined_event(write("again.toml", definition)).rounds[0].parts[0].kind == Ladder(
        4, pts(2.5)
    )

    person.window.show_event(desk)
    tab = person.page("setup").rounds
    tab.panel.table.selectRow(0)
    person.click("Edit…", tab.panel.buttons)
    assert (person.dialog.kind.currentText(), person.dialog.editor.first.text()) == ("A ladder", "2.5")


def test_a_refused_term_is_named_by_its_label_and_never_by_its_toml_key(launch):
    person, _ = in_setup(launch, event_of(Round("Round 1")))
    person.click("Add puzzle…")
    person.type("Climb⇥↓↓↓↓↓↓↓⇥4⇥0⏎")
    assert person.dialog.problem.text() == "Lowest step: it must earn something."
