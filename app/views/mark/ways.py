"""The ways through a pile, and choosing one."""

from enum import StrEnum
from functools import partial

from PySide6.QtCore import QCoreApplication

from ...domain.points import show_points
from ...domain.rounds import Round
from ..people_list import Line
from .lookups import narrowed


class Way(StrEnum):
    PAPERS = "papers"
    GRID = "grid"
    PUZZLE = "puzzle"
    BY_EYE = "by eye"
    BLIND = "blind"

    @property
    def is_check(self) -> bool:
        return self in (Way.BY_EYE, Way.BLIND)


def way_names() -> dict[Way, tuple[str, str]]:
    """Each with what it is for."""
    tr = partial(QCoreApplication.translate, "Ways")
    return {
        Way.PAPERS: (tr("Paper by paper"), tr("the usual way")),
        Way.GRID: (tr("Grid"), tr("the whole round, like a spreadsheet")),
        Way.PUZZLE: (tr("One puzzle"), tr("across the whole pile")),
        Way.BY_EYE: (tr("Second check by eye"), tr("compare and confirm")),
        Way.BLIND: (tr("Second check, blind"), tr("key each paper again")),
    }


def way_lines(round_: Round, query: str) -> list[Line]:
    ways = [way for way in Way if round_.parts or way is not Way.PUZZLE]
    return narrowed([Line(way.value, at, *way_names()[way]) for at, way in enumerate(ways, 1)], query)


def puzzle_lines(round_: Round, query: str) -> list[Line]:
    return narrowed(
        [Line(p.id, at, p.name, show_points(p.maximum)) for at, p in enumerate(round_.puzzles, 1)], query
    )
