"""A puzzle's points are shown as its booklet writes them."""

import pytest

from app.domain.rounds import Round
from app.importers.booklet.reading import read_booklet
from app.importers.source import Source
from app.services import events

from .builders import event_of, write


def read(points):
    return read_booklet(Source("cover", f"1. Penthouse {points}\n2. Tapa 30 points\n")).puzzles[0]


@pytest.mark.parametrize(
    ("points", "shown"),
    [
        ("125 Points (20 + 25 + 80 (4 × 20))", "125 (20 + 25 + 80 (4 × 20))"),
        ("125 points (20 + 25 + 4 x 20)", "125 (20 + 25 + 80 (4 × 20))"),
        ("100 points (30 (10 + 20) + 70 (30 + 40))", "100 (30 (10 + 20) + 70 (30 + 40))"),
        ("55 points (20+35)", "55 (20 + 35)"),
        ("80 points (4 × 20)", "80 (4 × 20)"),
        ("40 points", "40"),
    ],
)
def test_the_nesting_is_read_stored_and_exported(points, shown, desks):
    desks(event_of(Round("R", (read(points),))))
    stored = desks().event
    again = events.defined_event(write("again.toml", events.definition_of(stored)))
    assert [event.rounds[0].puzzles[0].points_as_written for event in (stored, again)] == [shown, shown]
