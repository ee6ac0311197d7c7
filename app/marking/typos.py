"""What a slip of the hand could explain."""

from dataclasses import dataclass

from ..domain.marks import BLANK
from ..domain.points import Points, show_points
from ..domain.refusal import Refusal, listed
from .mark_list import MarkList, Wants
from .shifts import Shift, Slip, doubts

# How far the digits of one typed mark, read as marks of their own, can carry the cursor past it.
_LONGEST_SPILL = 6


@dataclass(frozen=True)
class Explanation:
    text: str
    suspects: tuple[int, ...]  # positions among the sheet's parts
    key_again_from: int | None = None  # where marks may have shifted


def explain_difference(sheet: MarkList, total: Points) -> Explanation:
    """Every slip that would make the marks differ so from the handwritten total. The sum cannot tell which it was."""
    in_doubt, difference = doubts(sheet, total), total - sheet.sum
    after_surplus = [doubt for doubt in in_doubt if doubt.surplus_key]
    shifts = [shift for doubt in after_surplus or in_doubt[-1:] for shift in doubt.shifts]
    # After a surplus key, a mark that is worth the difference would only hide the shift.
    worth = [at for at in range(sheet.end) if not after_surplus and _is_worth(sheet, at, difference)]
    start = min((doubt.start for doubt in in_doubt), default=None)
    sentences = [
        "One key too many was typed." if after_surplus else "",
        _possibilities(sheet, shifts, worth, difference),
        "" if start is None else f"Key the marks again from {sheet.parts[start].label}.",
    ]
    if not (shifts or worth or after_surplus):
        sentences.insert(0, _without_a_slip(sheet, difference))
    suspects = sorted({*worth, *(shift.position for shift in shifts)})
    return Explanation(" ".join(filter(None, sentences)), tuple(suspects), start)


def _possibilities(sheet: MarkList, shifts: list[Shift], worth: list[int], difference: Points) -> str:
    def places(slip: Slip) -> list[int]:
        return sorted({shift.position for shift in shifts if shift.slip is slip})

    kinds = {
        "a doubled key": places(Slip.DOUBLED),
        "a dropped key": places(Slip.DROPPED),
        f"one wrong mark worth {show_points(abs(difference))}": worth,
    }
    found = [
        f"{kind} ({listed([sheet.parts[at].label for at in ats], 8)})" for kind, ats in kinds.items() if ats
    ]
    return f"It could be {', or '.join(found)}." if found else ""


def _without_a_slip(sheet: MarkList, difference: Points) -> str:
    if sheet.round.bonus and difference > 0:
        return "If the cover has the time bonus added in, type the total without it."
    return "No single slip explains it. Add up the booklet again."


def _last_answered(sheet: MarkList) -> int:
    return max((at for at, mark in enumerate(sheet.in_order(sheet.marks)) if mark != BLANK), default=0)


def _is_worth(sheet: MarkList, at: int, difference: Points) -> bool:
    part = sheet.parts[at]
    points = part.kind.points_for(sheet.marks.get(part.key, BLANK))
    return not part.kind.depends_on_field and difference in (part.kind.maximum - points, -points)


def could_be_marks(sheet: MarkList, total: str) -> bool:
    """Whether the keys of this total would also pass as marks.

    A slip can make the Enter that closes a typed mark close the whole paper. The marks after it then land
    in the total, and only this test tells that from a true total which the sum happens to equal.
    """
    trial = MarkList(sheet.round)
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


def doubt_about_total(sheet: MarkList, total: Points, best: Points) -> str:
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
