"""A doubled or dropped key moves every later mark by one place. Changing one mark can then make the sum agree while most
of the paper stays wrong, so marks that may have moved are in doubt until they have been keyed again."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from ..domain.kinds import Input
from ..domain.marks import BLANK, RIGHT, WRONG, Mark
from ..domain.papers import cover_sum
from ..domain.points import Points
from .mark_list import Incident, MarkList

_ONE_KEY_MARKS = (RIGHT, WRONG, BLANK)


class Typo(Enum):
    DOUBLED = auto()
    DROPPED = auto()


@dataclass(frozen=True)
class Shift:
    """One typo that would account for the total, with the marks that were meant."""

    typo: Typo
    position: int
    meant: list[Mark]


@dataclass(frozen=True)
class Doubt:
    """What one incident still leaves in doubt."""

    start: int  # the first position whose mark may have moved, or was changed afterwards
    shifts: list[Shift]
    surplus_key: bool
    changed_since: bool  # the marks are no longer those of the incident


def doubts(mark_list: MarkList, total: Points | None) -> list[Doubt]:
    found = (
        _doubt(mark_list, incident, number, total) for number, incident in enumerate(mark_list.incidents, 1)
    )
    return [doubt for doubt in found if doubt]


def _doubt(mark_list: MarkList, incident: Incident, number: int, total: Points | None) -> Doubt | None:
    """`number` counts the incidents from 1."""
    now, then = mark_list.in_order(mark_list.marks), mark_list.in_order(incident.marks)
    keyed_again_from = _keyed_again_from(mark_list, number)
    fitting = [
        s for s in _shifts(then, incident.surplus) if total is not None and _sum(mark_list, s.meant) == total
    ]
    shifts = [s for s in fitting if s.meant != now and _first_difference(s.meant, then) < keyed_again_from]
    # Where a mark can take several keys, or there is no total, the shifts that fit cannot be listed in full.
    unlisted = total is None or not _one_key_each(mark_list, then)
    unexplained = bool(incident.surplus) and not fitting and _sum(mark_list, then) != total
    if (unlisted or unexplained) and keyed_again_from:
        return Doubt(0, shifts, bool(incident.surplus), now != then)
    if not shifts:
        return None
    start = min(_first_difference(marks, then) for marks in (now, *(shift.meant for shift in shifts)))
    return Doubt(start, shifts, bool(incident.surplus), now != then)


def _keyed_again_from(mark_list: MarkList, incident_number: int) -> int:
    """The position from which every mark has been keyed again since that incident."""
    position = mark_list.end
    while position and mark_list.keyed_after.get(mark_list.parts[position - 1].key, 0) >= incident_number:
        position -= 1
    return position


def _first_difference(ones: list[Mark], others: list[Mark]) -> int:
    """Past the end, if there is none."""
    return next((at for at, one in enumerate(ones) if one != others[at]), len(ones))


def _one_key_each(mark_list: MarkList, marks: list[Mark]) -> bool:
    ticks = all(part.kind.input in (Input.TICK, Input.ANSWER) for part in mark_list.parts)
    return ticks and set(marks) <= set(_ONE_KEY_MARKS)


def _shifts(marks: list[Mark], surplus: Mark) -> list[Shift]:
    """Within a run of equal marks every place gives the same paper, so only the first is kept."""
    distinct: dict[tuple[Typo, tuple[Mark, ...]], Shift] = {}
    for shift in (*_doubled(marks, surplus), *(() if surplus else _dropped(marks))):
        distinct.setdefault((shift.typo, tuple(shift.meant)), shift)
    return list(distinct.values())


def _doubled(marks: list[Mark], surplus: Mark) -> Iterator[Shift]:
    keyed = [*marks, surplus or BLANK]
    for at in range(1, len(keyed)):
        if keyed[at] == keyed[at - 1]:
            yield Shift(Typo.DOUBLED, at - 1, keyed[:at] + keyed[at + 1 :])


def _dropped(marks: list[Mark]) -> Iterator[Shift]:
    """With a key short, the last mark was left blank."""
    if marks[-1:] != [BLANK]:
        return
    for at in range(len(marks)):
        for lost in _ONE_KEY_MARKS:
            yield Shift(Typo.DROPPED, at, [*marks[:at], lost, *marks[at:-1]])


def _sum(mark_list: MarkList, marks: list[Mark]) -> Points | None:
    pairs = list(zip(mark_list.parts, marks, strict=True))
    if all(part.kind.allows(mark) for part, mark in pairs):
        return cover_sum(mark_list.round, {part.key: mark for part, mark in pairs})
    return None
