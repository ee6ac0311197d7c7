"""Where each puzzle's card and each of its parts goes. Plain arithmetic, in pixels."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QRect

from ...domain.rounds import ListedPart

HEAD = 20  # of a card with several parts
_FOOT = 3
_INDENT = 9  # of the parts in brackets
_LEAST_LINE, _COMFORTABLE_LINE, _ROOMY_LINE = 21, 32, 46
_LEAST_WIDTH, _WIDEST = 275, 560
_GAP = 8


class Line(NamedTuple):
    positions: tuple[int, ...]  # of the parts that stand side by side in it
    height: int  # in lines: a count has its buttons under it
    in_brackets: int = 0  # see `Part.group`


@dataclass(frozen=True)
class Card:
    """A puzzle, or as much of a very long one as a column holds."""

    lines: tuple[Line, ...]
    has_head: bool = False
    across: int = 1  # parts in a line

    @cached_property
    def _height_in_lines(self) -> int:
        return sum(each.height for each in self.lines)

    def height(self, line: int) -> int:
        return self._height_in_lines * line + (HEAD + _FOOT if self.has_head else 0)


class Arrangement(NamedTuple):
    cards: list[tuple[Card, QRect]]
    rows: dict[int, QRect]  # by position; the last is the end line
    height: int


class _Way(NamedTuple):
    columns: int
    across: int  # parts in a line
    least_line: int
    hides_names: bool = False  # of parts, to put those side by side too


def arrange(parts: Sequence[ListedPart], heights: Sequence[int], width: int, height: int) -> Arrangement:
    """The roomiest way that needs no scrolling. `heights` are the parts', in lines."""
    most = max(1, (width + _GAP) // (_LEAST_WIDTH + _GAP))
    ways = [_Way(columns, across, _COMFORTABLE_LINE) for columns in range(1, most + 1) for across in (1, 2)]
    if most > 1:  # a single column is beside a solution, and had better scroll
        ways += [_Way(most, 2, _LEAST_LINE), _Way(most, 2, _LEAST_LINE, hides_names=True)]
    for way in ways:
        cards = _cards(parts, heights, way)
        if way.least_line == _LEAST_LINE:
            cards = [piece for card in cards for piece in _within(card, height)]
        if _fills(cards, way.least_line, height, way.columns):
            lines = range(_ROOMY_LINE, way.least_line - 1, -1)
            roomiest = next(line for line in lines if _fills(cards, line, height, way.columns))
            return _placed(cards, roomiest, way.columns, width)
    scrolling = _Way(most, 2, _COMFORTABLE_LINE)
    return _placed(_cards(parts, heights, scrolling), _COMFORTABLE_LINE, most, width)


def _needs_a_whole_line(part: ListedPart) -> bool:
    return bool(part.part_name or part.kind.terms) or len(part.label) > 4


def _cards(parts: Sequence[ListedPart], heights: Sequence[int], way: _Way) -> list[Card]:
    cards = []
    for _, run in groupby(range(len(parts)), lambda at: parts[at].puzzle.id):
        positions = list(run)
        are_short = way.hides_names or not any(_needs_a_whole_line(parts[at]) for at in positions)
        across = (
            way.across if positions[1:] and are_short and all(heights[at] == 1 for at in positions) else 1
        )
        groups = dict(zip(positions, (part.group for part in parts[positions[0]].puzzle.parts), strict=True))
        lines = []
        for group, members in groupby(positions, groups.__getitem__):
            own = list(members)
            lines += [
                Line(tuple(own[at : at + across]), heights[own[at]], group)
                for at in range(0, len(own), across)
            ]
        cards.append(Card(tuple(lines), len(positions) > 1, across))
    return [*cards, Card((Line((len(parts),), 1),))]


def _within(card: Card, height: int) -> Iterator[Card]:
    """Only a puzzle that is taller than a whole column goes on in the next."""
    most = max(1, (height - HEAD - _FOOT) // _LEAST_LINE)
    return (replace(card, lines=card.lines[at : at + most]) for at in range(0, len(card.lines), most))


def _columns(cards: Sequence[Card], line: int, height: int) -> list[list[Card]]:
    columns: list[list[Card]] = []
    room = 0
    for card in cards:
        if card.height(line) > room:
            columns.append([])
            room = height
        columns[-1].append(card)
        room -= card.height(line)
    return columns


def _fills(cards: Sequence[Card], line: int, height: int, count: int) -> bool:
    return all(card.height(line) <= height for card in cards) and len(_columns(cards, line, height)) <= count


def _placed(cards: Sequence[Card], line: int, count: int, width: int) -> Arrangement:
    height = math.ceil(sum(card.height(line) for card in cards) / count)
    while not _fills(cards, line, height, count):  # the least, so that the columns are even
        height += 1
    wide = min(_WIDEST + 80 * (count == 1), (width + _GAP) // count - _GAP)
    placed = []
    rows: dict[int, QRect] = {}
    for at, column in enumerate(_columns(cards, line, height)):
        top = 0
        for card in column:
            place = QRect(at * (wide + _GAP), top, wide, card.height(line))
            placed.append((card, place))
            rows.update(_rows(card, place, line))
            top += place.height()
    return Arrangement(placed, rows, height)


def _rows(card: Card, place: QRect, line: int) -> Iterator[tuple[int, QRect]]:
    inside = place.adjusted(3, HEAD, -3, 0) if card.has_head else place
    top, wide = inside.top(), inside.width() // card.across
    for each in card.lines:
        for at, position in enumerate(each.positions):
            row = QRect(inside.left() + at * wide, top, wide, each.height * line)
            yield position, row.adjusted(_INDENT if each.in_brackets and not at else 0, 0, 0, 0)
        top += each.height * line
