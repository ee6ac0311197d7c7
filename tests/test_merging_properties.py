"""Three copies, edited at random and merged in any order."""

import random
import re
import shutil
import tempfile
import uuid
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import cycle, permutations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.domain.competitors import Competitor
from app.domain.kinds import Whole
from app.domain.papers import Paper, Status, cover_sum
from app.domain.refusal import Refusal, StorageTrouble
from app.review.conflicts import conflicts
from app.services import competitors, copies, events, finalising, history, papers, protests, rounds
from app.services.desk import Desk
from app.services.station import Station

from .builders import event_of, pts, puzzle, ticks, with_totals
from .laptops import comparison, content, history_of, merge, titles


def pick(items, at):
    if not items:
        raise Refusal("There is none left to edit.")
    return list(items)[at % len(items)]


class Laptop:
    """Each edit takes a number, from which it picks what to change and how."""

    def __init__(self, folder, original):
        station = Station(folder)
        station.set_marker(folder.name)
        self.desk = Desk.open(Path(shutil.copy(original, folder)), station)
        self.versions, self.commands = [], set()

    def edit(self, action, n):
        before = self.desk.head
        try:
            action(self, n)
        except StorageTrouble:
            raise
        except Refusal:
            return
        self.commands |= {self.desk.head.id} - {before.id}

    def round(self, n):
        return pick(self.desk.event.rounds, n // 24)

    def person(self, n):
        return pick(self.desk.event.roster, n // 16)

    def paper(self, n):
        return pick(self.desk.event.papers_of(self.person(n).id), n)

    def _save(self, n, **details):
        new = Paper(self.round(n).id, self.person(n).id, **details)
        old = self.desk.event.paper(new.round_id, new.entrant_id)
        if papers.save_paper(self.desk, new, old.digest if old else ""):
            self.versions.append(self.desk.event.paper(new.round_id, new.entrant_id))

    def mark(self, n):
        marks = zip(self.round(n).parts, ["rwb-"[n % 4], "rwb-"[n // 4 % 4], "r"], strict=False)
        self._save(n, marks={part.key: mark for part, mark in marks if mark != "-"})

    def enter_without_marks(self, n):
        self._save(
            n, **({"status": Status.TOTAL, "total": pts(n % 3)} if n % 2 else {"status": Status.ABSENT})
        )

    def check(self, n):
        papers.check_paper(self.desk, self.paper(n))

    def remove_paper(self, n):
        papers.remove_paper(self.desk, self.paper(n))

    def move_paper(self, n):
        papers.give_paper_to(self.desk, self.paper(n), pick(self.desk.event.roster, n).id)

    def log_protest(self, n):
        protests.log_protest(self.desk, self.round(n).id, self.person(n).id, "", "Please look again")

    def uphold(self, n):
        protests.uphold(self.desk, pick(self.desk.event.protests_in_force, n), "Agreed", points=pts(n % 3))

    def add_late_entrant(self, n):
        competitors.add_competitor(
            self.desk, Competitor(competitors.next_number(self.desk.event), f"Late {n}")
        )

    def rename(self, n):
        competitors.change_competitor(self.desk, replace(self.person(n), name=f"Name {n}"))

    def remove_competitor(self, n):
        competitors.remove_competitors(self.desk, [self.person(n).id])

    def add_puzzle(self, n):
        rounds.add_puzzle(self.desk, self.round(n).id, puzzle(f"Extra {n}", 1))

    def revalue(self, n):
        old = pick(self.round(n).puzzles, n)
        new = replace(old, parts=(replace(old.parts[0], kind=Whole(pts(n + 1))),))
        rounds.change_puzzle(self.desk, self.round(n).id, new)

    def move_puzzle(self, n):
        rounds.move_puzzle(self.desk, self.round(n).id, pick(self.round(n).puzzles, n), 1)

    def remove_puzzle(self, n):
        rounds.remove_puzzle(self.desk, self.round(n).id, pick(self.round(n).puzzles, n))

    def remove_round(self, n):
        rounds.remove_round(self.desk, self.round(n))

    def change_rules(self, n):
        events.change_rules(self.desk, decimals=n % 3)

    def finalise_or_reopen(self, n):
        if self.desk.event.is_locked(round_id := self.round(n).id):
            finalising.reopen(self.desk, round_id, "A protest")
        else:
            finalising.finalise(self.desk, round_id)

    def undo(self, n):
        self.desk.undo()

    def redo(self, n):
        self.desk.redo()

    def settle_one(self, n):
        pick(titles(self.desk), 0)
        conflict, shown = conflicts(self.desk.event)[0], comparison(self.desk)
        choices = [n % len(dispute.options) for dispute in shown.disputes]
        foretold = re.search(r"add up to (\d+)", shown.outcome(choices).text)
        shown.settle(choices)
        if foretold:
            event, record = self.desk.event, conflict.clashes[0].record
            marks = event.paper(record.round_id, record.entrant_id).marks
            assert cover_sum(event.round(record.round_id), marks) == pts(int(foretold[1]))


_NO_EDITS = ("edit", "round", "person", "paper")
EDITS = [each for name, each in vars(Laptop).items() if name[0] != "_" and name not in _NO_EDITS]
edits = st.tuples(st.sampled_from([Laptop.mark] * 8 + [Laptop.undo] * 2 + EDITS), st.integers(0, 39))
work = st.lists(st.tuples(st.integers(0, 2), edits), min_size=4, max_size=9)
ROUTES = list(permutations(range(3), 2))
spells = st.lists(st.tuples(work, st.lists(st.sampled_from(ROUTES), max_size=2)), min_size=2, max_size=3)


def settle_all(laptop, choices):
    for n, _ in zip(cycle(choices), range(40)):
        if not titles(laptop.desk):
            return
        with suppress(Refusal):  # two people with different papers cannot be made one
            laptop.settle_one(n)
        if "both given" in "".join(titles(laptop.desk)[:1]):
            laptop.settle_one(0)


def disputes(desk):
    return {(c.record.id, c.field, frozenset(repr(v.value) for v in c.versions)) for c in desk.event.clashes}


def assert_no_version_is_lost(desk, laptops):
    assert {line.command.id for line in history_of(desk)} >= set().union(*(each.commands for each in laptops))
    for version in (version for laptop in laptops for version in laptop.versions):
        kept = history.paper_versions(desk, version.round_id, version.entrant_id)
        assert version.digest in [each.paper.digest for each in kept]


@contextmanager
def repeatable_identities(seed):
    """Identities break some ties, so a failure can be repeated only with the same ones."""
    chance = random.Random(seed)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(uuid, "uuid4", lambda: uuid.UUID(int=chance.getrandbits(128)))
        yield


@settings(max_examples=10)
@given(spells, st.permutations(range(3)), st.lists(st.integers(0, 5), min_size=1, max_size=4))
def test_three_copies_agree_once_conflicts_are_settled_and_lose_no_version(spells, order, choices):
    with tempfile.TemporaryDirectory() as folder, repeatable_identities(repr(choices)):
        original = Path(folder, "event.tally")
        event = with_totals(event_of(ticks(10, 20), ticks(5, 6, name="Round 2"), people=2), [], [5])
        Desk.create(original, event, Station()).close()
        laptops = [Laptop(Path(folder, name), original) for name in "ABC"]
        for done, routes in spells:
            for at, (action, n) in done:
                laptops[at].edit(action, n)
            for to, source in routes:
                merge(laptops[to].desk, laptops[source].desk)
        first, second, third = (laptops[at].desk for at in order)
        for to, source in (second, third), (first, second), (third, first):
            merge(to, source)
        assert disputes(first) == disputes(third)
        settle_all(laptops[order[0]], choices)
        for desk in second, third:
            merge(desk, first)
        assert titles(first) == []
        assert content(first.event) == content(second.event) == content(third.event)
        for desk in first, second, third:
            copies.check_integrity(desk)
        assert_no_version_is_lost(third, laptops)
