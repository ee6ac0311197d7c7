"""Keys for a paper of about 350 points, on the first three rounds of the 24HPC template."""

import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from statistics import mean

from app.domain.competitors import Competitor
from app.domain.kinds import Items
from app.domain.marks import BLANK, RIGHT, WRONG, Mark, found
from app.domain.papers import cover_sum
from app.domain.points import ONE, show_points
from app.domain.rounds import ListedPart, Round
from app.marking.keys import Key
from app.marking.paper_entry import PaperEntry
from app.scoring.results import Results
from app.services import events

from ..keyboard import ENTER
from .event import solved_like

_PAPERS_A_ROUND = 300
_SCORES = range(325 * ONE, 375 * ONE + 1)


def _papers(chance: random.Random, round_: Round) -> Iterator[dict[str, Mark]]:
    while True:
        marks = solved_like(chance, round_, 0.35)
        for part in (
            part for part in round_.parts if isinstance(part.kind, Items) and marks[part.key] != BLANK
        ):
            assert isinstance(part.kind, Items)
            marks[part.key] = found(chance.randint(1, part.kind.items))
        if cover_sum(round_, marks) in _SCORES:
            yield marks


def _up_to_the_last_answer(round_: Round, marks: Mapping[str, Mark]) -> Sequence[ListedPart]:
    return round_.parts[: 1 + max(at for at, part in enumerate(round_.parts) if marks[part.key] != BLANK)]


def _in_tallyroom(results: Results, round_: Round, marks: Mapping[str, Mark]) -> int:
    """The keys are really pressed, and must give this paper."""
    entry, keys = PaperEntry(results, round_.id, results.event.roster[0]), ""
    for part in _up_to_the_last_answer(round_, marks):
        long_count = isinstance(part.kind, Items) and part.kind.items > 9
        keys += {RIGHT: "1", WRONG: "0", BLANK: "."}.get(marks[part.key]) or marks[part.key][
            1:
        ] + ENTER * long_count
    keys += f"{ENTER}{show_points(cover_sum(round_, marks))}{ENTER}"
    for key in keys:
        entry.press(Key.ENTER if key == ENTER else key)
    assert entry.finished, keys
    assert entry.finished.marks == marks, keys
    return len(keys)


def _in_a_spreadsheet(round_: Round, marks: Mapping[str, Mark]) -> int:
    """Points and Tab, only Tab for a blank, and nothing after the last answer. No total is typed."""
    parts = _up_to_the_last_answer(round_, marks)
    return sum(1 + len(show_points(p.kind.points_for(marks[p.key]))) * (marks[p.key] != BLANK) for p in parts)


def keys_a_paper() -> tuple[float, float]:
    event = events.defined_event(events.template_file("24hpc-2025")).with_competitors(
        [Competitor(1, "Solver")]
    )
    chance, results = random.Random(1), Results(event)
    marked = [(r, marks) for r in event.rounds[:3] for marks in islice(_papers(chance, r), _PAPERS_A_ROUND)]
    number = mean(len(str(n)) + 1 for n in range(1, 131))
    return (
        number + mean(_in_tallyroom(results, *paper) for paper in marked),
        number + mean(_in_a_spreadsheet(*paper) for paper in marked),
    )
