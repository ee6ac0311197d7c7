"""Believable papers: the strong solve more, everyone skips the dearest puzzles first, and some answers are wrong."""

import random
from collections import Counter
from collections.abc import Iterator
from datetime import timedelta

from ...domain import marks
from ...domain.event import Event
from ...domain.kinds import Input, Kind
from ...domain.marks import BLANK, RIGHT, WRONG, Mark
from ...domain.papers import Paper, Status, cover_sum
from ...domain.points import ONE
from ...domain.rounds import Round
from ...domain.stamps import Stamp

BEING_MARKED = 9  # the index of the round whose pile is half done


def invented_papers(event: Event, chance: random.Random, *, finished: bool) -> Iterator[Paper]:
    timed = len(event.rounds) - 1
    for competitor in event.roster:
        skill, sits_out = 0.06 + 0.8 * chance.betavariate(1.8, 2.8), chance.randrange(timed)
        for index, round_ in enumerate(event.rounds):
            slot = sits_out if round_.continuous else index
            paper = _paper(round_, competitor.id, skill + chance.gauss(0, 0.05), chance)
            if index == sits_out or (slot > 7 and chance.random() < 0.02):
                paper = Paper(
                    round_.id, competitor.id, Status.SAT_OUT if index == sits_out else Status.ABSENT
                )
            marked_by_now = slot + (chance.random() > 0.6) <= BEING_MARKED
            if finished or marked_by_now or paper.status is Status.SAT_OUT:
                stamp = stamp_after(event.rounds[slot])
                yield paper.as_entered(stamp, round_)


def stamp_after(slot: Round, hours: float = 2) -> Stamp:
    """So long after this round began."""
    assert slot.starts
    return Stamp("the demo", (slot.starts + timedelta(hours=hours)).isoformat(), 1)


def _paper(round_: Round, who: str, form: float, chance: random.Random) -> Paper:
    form = min(0.92, max(0.03, form))
    if not round_.parts:
        return Paper(round_.id, who, Status.TOTAL, total=round(form * 200) * 5 * ONE)
    usual = round_.listed_total / len(round_.parts)
    seen = {
        part.key: _mark(part.kind, form ** (0.6 + 0.4 * part.kind.maximum / usual), chance)
        for part in round_.parts
    }
    return Paper(round_.id, who, Status.MARKED, seen, cover_sum(round_, seen))


def _mark(kind: Kind, odds: float, chance: random.Random) -> Mark:
    luck = chance.random()
    if kind.input is Input.COUNT:
        return marks.found(sum(chance.random() < odds**0.5 for _ in range(kind.countable_items)))
    if luck > odds:
        return WRONG if chance.random() < 0.1 else BLANK
    if kind.depends_on_field:
        short_of_best = round(abs(chance.gauss(0, 1)) * 9 * (1.1 - odds))
        low, high = marks.value(11 * ONE), marks.value(64 * ONE)
        lowest_wins = kind.best_first(Counter([low, high]))[0] == low
        return marks.value((11 + short_of_best if lowest_wins else 64 - short_of_best) * ONE)
    if kind.input is Input.NUMBER:
        return marks.given(max(1, round(12 * chance.uniform(odds, 1))) * kind.maximum // 12)
    if kind.accepted_answers:
        return marks.answer(kind.accepted_answers[0][chance.random() < 0.1 :])
    return marks.given(kind.maximum // 2) if luck < 0.002 else RIGHT
