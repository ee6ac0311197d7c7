"""The ways through a pile, and choosing one."""

from enum import StrEnum
from functools import partial

from PySide6.QtCore import QCoreApplication

from ... import search
from ...domain.points import show_points
from ...domain.rounds import Round
from ...domain.text import join_with_dots
from ..widgets.people_list import PersonLine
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


def way_lines(round_: Round, query: str) -> list[PersonLine]:
    ways = [way for way in Way if round_.parts or way is not Way.PUZZLE]
    return narrowed([PersonLine(way.value, at, *way_names()[way]) for at, way in enumerate(ways, 1)], query)


def puzzle_lines(round_: Round, query: str) -> list[PersonLine]:
    """A puzzle is found by its label if all of them are plain numbers, and otherwise by its position."""
    numbered = all(search.is_number(label) for label in round_.puzzle_labels.values())
    lines = []
    for position, puzzle in enumerate(round_.puzzles, 1):
        number = int(round_.puzzle_labels[puzzle.id]) if numbered else position
        name = puzzle.name if numbered else join_with_dots(puzzle.label, puzzle.name)
        lines.append(PersonLine(puzzle.id, number, name, show_points(puzzle.maximum)))
    return narrowed(lines, query)
