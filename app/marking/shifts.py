"""A doubled or dropped key moves every later mark by one place. Changing one mark can then make the sum agree while most
of the paper stays wrong, so marks that may have moved are in doubt until they have been keyed again."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from ..domain.kinds import Input
from ..domain.marks import BLANK, RIGHT, WRONG, Mark
from ..domain.papers import cover_sum
from ..domain.points import Points
from .mark_list import Attempt, MarkList

_ONE_KEY_MARKS = (RIGHT, WRONG, BLANK)


class Slip(Enum):
    DOUBLED = auto()
    DROPPED = auto()


@dataclass(frozen=True)
class Shift:
    """One slip that would account for the total, with the marks that were meant."""

    slip: Slip
    position: int
    meant: list[Mark]


@dataclass(frozen=True)
class Doubt:
    """About one attempt at the paper."""

    start: int  # the first position whose mark may have moved, or was patched
    shifts: list[Shift]
    surplus_key: bool
    changed_since: bool


def doubts(sheet: MarkList, total: Points | None) -> list[Doubt]:
    found = (_doubt(sheet, attempt, number, total) for number, attempt in enumerate(sheet.attempts, 1))
    return [doubt for doubt in found if doubt]


def _doubt(sheet: MarkList, attempt: Attempt, number: int, total: Points | None) -> Doubt | None:
    now, then = sheet.in_order(sheet.marks), sheet.in_order(attempt.marks)
    keyed_again_from = sheet.end
    while keyed_again_from and sheet.keyed_after.get(sheet.parts[keyed_again_from - 1].key, 0) >= number:
        keyed_again_from -= 1
    fitting = [
        s for s in _shifts(then, attempt.surplus) if total is not None and _sum(sheet, s.meant) == total
    ]
    shifts = [s for s in fitting if s.meant != now and _first_difference(s.meant, then) < keyed_again_from]
    # Where a mark can take several keys, or there is no total, the shifts that fit cannot be listed in full.
    unlisted = total is None or not _one_key_each(sheet, then)
    unexplained = bool(attempt.surplus) and not fitting and _sum(sheet, then) != total
    if (unlisted or unexplained) and keyed_again_from:
        return Doubt(0, shifts, bool(attempt.surplus), now != then)
    if not shifts:
        return None
    start = min(_first_difference(marks, then) for marks in (now, *(shift.meant for shift in shifts)))
    return Doubt(start, shifts, bool(attempt.surplus), now != then)


def _first_difference(ones: list[Mark], others: list[Mark]) -> int:
    """Past the end, if there is none."""
    return next((at for at, one in enumerate(ones) if one != others[at]), len(ones))


def _one_key_each(sheet: MarkList, marks: list[Mark]) -> bool:
    ticks = all(part.kind.input in (Input.TICK, Input.ANSWER) for part in sheet.parts)
    return ticks and set(marks) <= set(_ONE_KEY_MARKS)


def _shifts(marks: list[Mark], surplus: Mark) -> list[Shift]:
    """Within a run of equal marks every place gives the same paper, so only the first is kept."""
    distinct: dict[tuple[Slip, tuple[Mark, ...]], Shift] = {}
    for shift in (*_doubled(marks, surplus), *(() if surplus else _dropped(marks))):
        distinct.setdefault((shift.slip, tuple(shift.meant)), shift)
    return list(distinct.values())


def _doubled(marks: list[Mark], surplus: Mark) -> Iterator[Shift]:
    keyed = [*marks, surplus or BLANK]
    for at in range(1, len(keyed)):
        if keyed[at] == keyed[at - 1]:
            yield Shift(Slip.DOUBLED, at - 1, keyed[:at] + keyed[at + 1 :])


def _dropped(marks: list[Mark]) -> Iterator[Shift]:
    """With a key short, the last mark was left blank."""
    for at in range(len(marks)) if marks[-1:] == [BLANK] else ():
        for lost in _ONE_KEY_MARKS:
            yield Shift(Slip.DROPPED, at, [*marks[:at], lost, *marks[at:-1]])


def _sum(sheet: MarkList, marks: list[Mark]) -> Points | None:
    pairs = list(zip(sheet.parts, marks, strict=True))
    if all(part.kind.allows(mark) for part, mark in pairs):
        return cover_sum(sheet.round, {part.key: mark for part, mark in pairs})
    return None
