"""Which typing mistakes could lie behind a total."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..domain.marks import BLANK
from ..domain.points import Points, local_points
from ..domain.refusal import Refusal, listed
from ..language import tr, translatable
from .mark_list import Expecting, MarkList
from .message import join_sentences
from .shifts import Shift, Typo, doubts

# How far the digits of one typed mark, read as marks of their own, can carry the cursor past it.
_LONGEST_SPILL = 6

# By whether a doubled key, a dropped key and one wrong mark would each explain the difference.
_POSSIBLE_TYPOS = {
    # Translators: in this and the next six messages, the fields in brackets are lists of puzzles' labels.
    (True, False, False): translatable("It could be a doubled key ({doubled})."),
    (False, True, False): translatable("It could be a dropped key ({dropped})."),
    (False, False, True): translatable("It could be one wrong mark worth {points} ({wrong})."),
    (True, True, False): translatable("It could be a doubled key ({doubled}), or a dropped key ({dropped})."),
    (True, False, True): translatable(
        "It could be a doubled key ({doubled}), or one wrong mark worth {points} ({wrong})."
    ),
    (False, True, True): translatable(
        "It could be a dropped key ({dropped}), or one wrong mark worth {points} ({wrong})."
    ),
    (True, True, True): translatable(
        "It could be a doubled key ({doubled}), or a dropped key ({dropped}), "
        "or one wrong mark worth {points} ({wrong})."
    ),
}


@dataclass(frozen=True)
class Explanation:
    text: str
    suspects: tuple[int, ...]  # the positions of the marks that may be wrong
    key_again_from: int | None = None  # where marks may have shifted


def explain_difference(mark_list: MarkList, total: Points) -> Explanation:
    """Every typo that would make the marks differ so from the handwritten total. The sum cannot tell which it was."""
    in_doubt, difference = doubts(mark_list, total), total - mark_list.sum
    after_surplus = [doubt for doubt in in_doubt if doubt.surplus_key]
    shifts = [shift for doubt in after_surplus or in_doubt[-1:] for shift in doubt.shifts]
    # After a surplus key, a mark that is worth the difference would only hide the shift.
    worth = [at for at in range(mark_list.end) if not after_surplus and _is_worth(mark_list, at, difference)]
    start = min((doubt.start for doubt in in_doubt), default=None)
    sentences = [tr("One key too many was typed.")] if after_surplus else []
    if shifts or worth:
        sentences.append(_possible_typos(mark_list, shifts, worth, difference))
    elif not after_surplus:
        sentences.append(_advice_without_a_typo(mark_list, difference))
    if start is not None:
        sentences.append(tr("Key the marks again from {label}.", label=mark_list.parts[start].label))
    suspects = sorted({*worth, *(shift.position for shift in shifts)})
    return Explanation(join_sentences(*sentences), tuple(suspects), start)


def _possible_typos(mark_list: MarkList, shifts: list[Shift], worth: list[int], difference: Points) -> str:
    def labels(positions: Iterable[int]) -> str:
        return listed([mark_list.parts[at].label for at in sorted(set(positions))], most=8)

    doubled = labels(shift.position for shift in shifts if shift.typo is Typo.DOUBLED)
    dropped = labels(shift.position for shift in shifts if shift.typo is Typo.DROPPED)
    message = _POSSIBLE_TYPOS[bool(doubled), bool(dropped), bool(worth)]
    return tr(
        message, doubled=doubled, dropped=dropped, wrong=labels(worth), points=local_points(abs(difference))
    )


def _advice_without_a_typo(mark_list: MarkList, difference: Points) -> str:
    if mark_list.round.best_puzzles and difference > 0:
        return tr("If the cover adds up every puzzle, type the sum of those that count.")
    if mark_list.round.bonus and difference > 0:
        return tr("If the cover has the time bonus added in, type the total without it.")
    # Translators: this slip is a typing mistake.
    return tr("No single typo explains it. Add up the booklet again.")


def _last_answered(mark_list: MarkList) -> int:
    return max(
        (at for at, mark in enumerate(mark_list.in_order(mark_list.marks)) if mark != BLANK), default=0
    )


def _is_worth(mark_list: MarkList, at: int, difference: Points) -> bool:
    """Whether this mark, turned to right or to wrong, would make up the difference."""
    part = mark_list.parts[at]
    points = part.kind.points_for(mark_list.marks.get(part.key, BLANK))
    return not part.kind.depends_on_field and difference in (part.kind.maximum - points, -points)


def could_be_marks(mark_list: MarkList, total: str) -> bool:
    """Whether the keys of this total would also pass as marks.

    A typo can make the Enter that closes a typed mark close the whole paper. The marks after it then land
    in the total, and only this test tells that from a true total which the sum happens to equal.
    """
    trial = MarkList(mark_list.round)
    trial.typing_answers = mark_list.typing_answers
    for at in range(max(0, _last_answered(mark_list) - _LONGEST_SPILL), mark_list.end):
        trial.go_to(at)
        if trial.expecting is Expecting.DIGIT:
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


def doubt_about_total(mark_list: MarkList, total: Points, best: Points) -> str:
    """Why a total without marks should be confirmed, if it should. `best` is the round's best score so far."""
    if not mark_list.is_empty:
        return tr("Its marks would be dropped, and with them any award for a ranked puzzle.")
    if mark_list.parts and len(mark_list.typed) > 1 and set(mark_list.typed) <= set("10."):
        return tr("Totals only is on, and those keys could be meant as marks.")
    most = mark_list.round.highest_possible
    if most and mark_list.round.needs_bonus_for(total):
        return tr(
            "That is more than the round's {points} points, so it is taken to include the time bonus.",
            points=local_points(most),
        )
    if most is None and 0 < 5 * best < total:
        return tr("That is more than five times the best score so far, {best}.", best=local_points(best))
    return ""
