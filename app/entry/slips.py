"""What a slip of the hand could explain."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..domain.marks import BLANK, RIGHT, WRONG, Mark
from ..domain.papers import cover_sum
from ..domain.points import Points, show_points
from ..domain.refusal import Refusal, listed
from .sheet import Sheet, Wants

# How far the digits of one typed mark, read as marks of their own, can carry the cursor past it.
_LONGEST_SPILL = 6


@dataclass(frozen=True)
class Explanation:
    text: str
    suspects: tuple[int, ...]  # positions among the sheet's parts


def explain_difference(sheet: Sheet, total: Points) -> Explanation:
    """Why the marks might not add up to the handwritten total."""
    difference = total - sheet.sum
    doubled = sorted({at for at, marks in _undoubled(sheet) if _sum(sheet, marks) == total})
    dropped = sorted({at for at, marks in _undropped(sheet) if _sum(sheet, marks) == total})
    worth = [at for at in range(sheet.end) if _is_worth(sheet, at, difference)]
    sentences = []
    if doubled:
        sentences.append(f"One doubled key explains it, at {_labels(sheet, doubled)}.")
    if dropped:
        sentences.append(f"One dropped key explains it, at {_labels(sheet, dropped)}.")
    if worth:
        names = listed([str(sheet.parts[at]) for at in worth], 4)
        sentences.append(f"Worth the {show_points(abs(difference))}: {names}.")
    if sheet.round.bonus and difference > 0 and not sentences:
        sentences.append("If the cover has the time bonus added in, type the total without it.")
    text = " ".join(sentences) or "No single slip explains it. Add up the booklet again."
    return Explanation(text, tuple(sorted({*doubled, *dropped, *worth})))


def _labels(sheet: Sheet, positions: list[int]) -> str:
    return " or ".join(sheet.parts[at].label for at in positions[:4]) + (" or later" if positions[4:] else "")


def _keyed(sheet: Sheet) -> list[Mark]:
    return [sheet.marks.get(part.key, BLANK) for part in sheet.parts]


def _last_answered(sheet: Sheet) -> int:
    return max((at for at, mark in enumerate(_keyed(sheet)) if mark != BLANK), default=0)


def _undoubled(sheet: Sheet) -> Iterator[tuple[int, list[Mark]]]:
    marks = _keyed(sheet)
    for at in range(1, len(marks)):
        if marks[at] == marks[at - 1] and (at == 1 or marks[at] != marks[at - 2]):
            yield at, [*marks[:at], *marks[at + 1 :], BLANK]


def _undropped(sheet: Sheet) -> Iterator[tuple[int, list[Mark]]]:
    marks = _keyed(sheet)
    if marks and marks[-1] == BLANK:
        for at in range(min(len(marks), _last_answered(sheet) + 2)):
            # Within a run of equal marks, every place gives the same paper: name the first.
            for lost in (RIGHT, WRONG):
                if at == 0 or (marks[at - 1] == RIGHT) != (lost == RIGHT):
                    yield at, [*marks[:at], lost, *marks[at:-1]]


def _sum(sheet: Sheet, marks: list[Mark]) -> Points | None:
    pairs = list(zip(sheet.parts, marks, strict=True))
    if all(part.kind.allows(mark) for part, mark in pairs):
        return cover_sum(sheet.round, {part.key: mark for part, mark in pairs})
    return None


def _is_worth(sheet: Sheet, at: int, difference: Points) -> bool:
    part = sheet.parts[at]
    points = part.kind.points_for(sheet.marks.get(part.key, BLANK))
    return not part.kind.depends_on_field and difference in (part.kind.maximum - points, -points)


def could_be_marks(sheet: Sheet, total: str) -> bool:
    """Whether the keys of this total would also pass as marks.

    A slip can make the Enter that closes a typed mark close the whole paper. The marks after it then land
    in the total, and only this test tells that from a true total which the sum happens to equal.
    """
    trial = Sheet(sheet.round)
    trial.typing_answers = sheet.typing_answers
    for at in range(max(0, _last_answered(sheet) - _LONGEST_SPILL), sheet.end):
        trial.go_to(at)
        if trial.wants is Wants.DIGIT:
            continue  # no Enter closes it
        trial.go_to(at + 1)
        try:
            for character in total:
                trial.type(character)
            trial.typed_mark()
        except Refusal:
            continue
        return True
    return False


def doubt_about_total(sheet: Sheet, total: Points, best: Points) -> str:
    """No marks vouch for a total that stands alone."""
    if not sheet.is_empty:
        return "Its marks would be dropped, and with them any award for a ranked puzzle."
    if sheet.parts and len(sheet.typed) > 1 and set(sheet.typed) <= set("10."):
        return "Totals only is on, and those keys could be meant as marks."
    most = sheet.round.highest_possible
    if most and sheet.round.needs_bonus_for(total):
        return f"That is more than the round's {show_points(most)} points, so it is taken to include the time bonus."
    if most is None and 0 < 5 * best < total:
        return f"That is more than five times the best score so far, {show_points(best)}."
    return ""
