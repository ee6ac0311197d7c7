"""The invented event that is measured: 14 rounds of 30 marks, with every paper in."""

import random

from app.domain.competitors import Competitor
from app.domain.event import Event
from app.domain.marks import BLANK, RIGHT, WRONG, Mark
from app.domain.papers import Paper, cover_sum
from app.domain.rounds import Round
from app.domain.stamps import Stamp

from ..keyboard import plain_round

_ROUNDS, _MARKS = 14, 30
_WRONG_AMONG_UNSOLVED = 0.15


def solved_like(chance: random.Random, round_: Round, skill: float) -> dict[str, Mark]:
    def mark() -> Mark:
        return (
            RIGHT if chance.random() < skill else WRONG if chance.random() < _WRONG_AMONG_UNSOLVED else BLANK
        )

    return {part.key: mark() for part in round_.parts}


def full_event(size: int) -> Event:
    chance = random.Random(size)
    rounds = tuple(
        plain_round(f"Round {n}", [5 * chance.randint(1, 12) for _ in range(_MARKS)])
        for n in range(1, _ROUNDS + 1)
    )
    people = [Competitor(n, f"Invented Solver {n}", f"Country {n % 30}") for n in range(1, size + 1)]
    stamp, papers = Stamp("Script", "2030-06-01T12:00:00+00:00", 1), []
    for who in people:
        skill = chance.uniform(0.1, 0.85)
        for round_ in rounds:
            marks = solved_like(chance, round_, skill)
            papers.append(
                Paper(round_.id, who.id, marks=marks, total=cover_sum(round_, marks)).as_entered(
                    stamp, round_
                )
            )
    return Event("Benchmark", rounds=rounds).with_competitors(people).with_papers(papers)
