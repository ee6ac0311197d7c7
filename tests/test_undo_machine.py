"""Random commands with undo, redo, finalising and restarts, against a model made of plain lists."""

import tempfile
from copy import deepcopy
from dataclasses import dataclass, field, replace
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from app.domain.competitors import Competitor
from app.domain.kinds import Whole
from app.domain.papers import Status
from app.domain.refusal import Refusal
from app.services import competitors, copies, finalising, papers, rounds
from app.services.desk import Desk
from app.services.station import Station

from .builders import event_of, pts, scores, ticks, who
from .laptops import save, saved

ABSENT = "absent"


@dataclass
class Model:
    """One round. Competitors go by number, and a paper is a list of marks or ABSENT."""

    points: list = field(default_factory=lambda: [10, 20])
    people: set = field(default_factory=lambda: {1, 2})
    papers: dict = field(default_factory=dict)
    checked: set = field(default_factory=set)
    final: bool = False

    def score(self, marks):
        return (
            0
            if marks == ABSENT
            else sum(p for p, mark in zip(self.points, marks, strict=True) if mark == "r")
        )

    def drop_paper(self, number):
        self.checked.discard(number)
        return self.papers.pop(number, None)


def pick(numbers, at):
    return sorted(numbers)[at % len(numbers)]


anyone = st.integers(0, 3)
has_people = precondition(lambda self: self.model.people)
has_papers = precondition(lambda self: self.model.papers)


class Marking(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.desk = Desk.create(
            Path(self.folder.name, "event.tally"), event_of(ticks(10, 20), people=2), Station()
        )
        self.round_id = self.desk.event.rounds[0].id
        self.model, self.past, self.future = Model(), [], []

    def teardown(self):
        with self.folder, self.desk:
            copies.check_integrity(self.desk)

    def do(self, new, command):
        """The real command must be refused exactly when it would change a final round's marks or points."""
        if (
            self.model.final
            and new.final
            and (new.papers, new.points) != (self.model.papers, self.model.points)
        ):
            with pytest.raises(Refusal, match="is final"):
                command()
            return
        command()
        if new != self.model:
            self.past.append(self.model)
            self.model, self.future = new, []

    @has_people
    @rule(
        at=anyone, marks=st.just(ABSENT) | st.lists(st.sampled_from(["r", "w", None]), min_size=2, max_size=2)
    )
    def save_paper(self, at, marks):
        new, number = deepcopy(self.model), pick(self.model.people, at)
        if new.papers.get(number) != marks:
            new.drop_paper(number)
            new.papers[number] = marks
        details = {"status": Status.ABSENT} if marks == ABSENT else {"marks": marks}
        self.do(new, lambda: save(self.desk, number, **details))

    @has_papers
    @rule(at=anyone)
    def check_paper(self, at):
        new, number = deepcopy(self.model), pick(self.model.papers, at)
        if number not in new.checked and new.papers[number] != ABSENT:
            new.checked.add(number)
            self.do(new, lambda: papers.check_paper(self.desk, saved(self.desk, number)))

    @has_papers
    @rule(at=anyone)
    def remove_paper(self, at):
        new, number = deepcopy(self.model), pick(self.model.papers, at)
        new.drop_paper(number)
        self.do(new, lambda: papers.remove_paper(self.desk, saved(self.desk, number)))

    @precondition(lambda self: self.model.papers and self.model.people - self.model.papers.keys())
    @rule(at=anyone, to=anyone)
    def move_paper(self, at, to):
        new = deepcopy(self.model)
        number, owner = pick(new.papers, at), pick(new.people - new.papers.keys(), to)
        new.papers[owner] = new.drop_paper(number)
        self.do(
            new,
            lambda: papers.give_paper_to(self.desk, saved(self.desk, number), who(self.desk.event, owner).id),
        )

    @rule(number=st.integers(1, 3))
    def add_or_remove_competitor(self, number):
        new = deepcopy(self.model)
        new.people ^= {number}
        new.drop_paper(number)
        if number in new.people:
            self.do(new, lambda: competitors.add_competitor(self.desk, Competitor(number, "Late Entrant")))
        else:
            self.do(new, lambda: competitors.remove_competitors(self.desk, [who(self.desk.event, number).id]))

    @rule(at=st.integers(0, 1), points=st.sampled_from([10, 20, 35]))
    def revalue(self, at, points):
        new, old = deepcopy(self.model), self.desk.event.rounds[0].puzzles[at]
        new.points[at] = points
        revalued = replace(old, parts=(replace(old.parts[0], kind=Whole(pts(points))),))
        self.do(new, lambda: rounds.change_puzzle(self.desk, self.round_id, revalued))

    @has_papers
    @rule()
    def finalise_or_reopen(self):
        new = replace(self.model, final=not self.model.final)
        if new.final:
            self.do(new, lambda: finalising.finalise(self.desk, self.round_id))
            self.past.clear()  # undo stops here
        else:
            self.do(new, lambda: finalising.reopen(self.desk, self.round_id, "A protest"))

    def walk(self, step, source, target, times):
        for _ in range(times):
            if not source:
                with pytest.raises(Refusal, match=r"nothing to|Undo stops at finalising"):
                    step()
                return
            step()
            target.append(self.model)
            self.model = source.pop()
            self.agrees_with_the_model()

    @rule(times=st.integers(1, 4))
    def undo(self, times):
        self.walk(self.desk.undo, self.past, self.future, times)

    @rule(times=st.integers(1, 4))
    def redo(self, times):
        self.walk(self.desk.redo, self.future, self.past, times)

    @rule()
    def restart(self):
        self.desk.close()
        before, self.desk = self.desk.results, Desk.open(self.desk.place, Station())
        assert self.desk.results.digest() == before.digest()

    def stored_paper(self, paper):
        parts = self.desk.event.rounds[0].parts
        return ABSENT if paper.status is Status.ABSENT else [paper.marks.get(part.key) for part in parts]

    @invariant()
    def agrees_with_the_model(self):
        event = self.desk.event
        pile = {event.competitors[id_].number: paper for id_, paper in event.pile(self.round_id).items()}
        assert self.model == Model(
            [part.kind.maximum // pts(1) for part in event.rounds[0].parts],
            {each.number for each in event.roster},
            {number: self.stored_paper(paper) for number, paper in pile.items()},
            {number for number, paper in pile.items() if paper.checked},
            self.desk.results.is_final(self.round_id),
        )
        assert scores(self.desk) == {
            n: str(self.model.score(marks)) for n, marks in self.model.papers.items()
        }


def test_random_commands_with_undo_redo_and_reopening_agree_with_a_simple_model():
    run_state_machine_as_test(Marking, settings=settings(max_examples=10, stateful_step_count=40))
