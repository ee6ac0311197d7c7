"""Making room for a mark whose key was dropped, or taking out one that was doubled. The result is shown first."""

from functools import partial

from ..domain.marks import BLANK, Mark
from ..domain.papers import cover_sum
from ..domain.points import local_points
from ..domain.refusal import Refusal
from ..language import tr
from .keys import Key
from .mark_list import MarkList
from .message import join_sentences
from .open_paper import OpenPaper
from .questions import YES, Choice


def can_shift(mark_list: MarkList) -> bool:
    """The cursor has gone back to a mark that others follow."""
    if mark_list.part is None or mark_list.typed:
        return False
    return mark_list.part.key in mark_list.marks and mark_list.cursor < mark_list.end - 1


def _from_the_cursor(mark_list: MarkList) -> list[Mark | None]:
    if not can_shift(mark_list):
        raise Refusal(
            tr("There are no marks to shift here. Go back to the place of the dropped or doubled key first.")
        )
    return [mark_list.marks.get(part.key) for part in mark_list.parts[mark_list.cursor :]]


def ask_to_insert(entry: OpenPaper) -> None:
    mark_list = entry.mark_list
    *moving, last = _from_the_cursor(mark_list)
    label, last_part = mark_list.parts[mark_list.cursor].label, mark_list.parts[-1]
    lost = (
        "" if last in (None, BLANK) else tr("The mark of {label} drops off the end.", label=last_part.label)
    )
    _ask(
        entry, [None, *moving], tr("Make room at {label}, and move the later marks down?", label=label), lost
    )


def ask_to_remove(entry: OpenPaper) -> None:
    """The last part gets the key that was refused as one too many, if there was one."""
    mark_list = entry.mark_list
    later = _from_the_cursor(mark_list)
    refused = (
        each.surplus
        for each in reversed(mark_list.incidents)
        if each.surplus and each.marks == mark_list.marks
    )
    last = next(refused, BLANK if later[-1] == BLANK else None)
    label = mark_list.parts[mark_list.cursor].label
    _ask(
        entry,
        [*later[1:], last],
        tr("Take out the mark of {label}, and move the later marks up?", label=label),
    )


def _ask(entry: OpenPaper, later: list[Mark | None], headline: str, warning: str = "") -> None:
    mark_list, start = entry.mark_list, entry.mark_list.cursor
    marks = {
        part.key: mark_list.marks[part.key] for part in mark_list.parts[:start] if part.key in mark_list.marks
    }
    for part, mark in zip(mark_list.parts[start:], later, strict=True):
        if mark is not None and not part.kind.allows(mark):
            raise Refusal(
                tr("{part} cannot take its neighbour's mark. Key the marks from here again.", part=part)
            )
        if mark is not None:
            marks[part.key] = mark

    def close(*, shift: bool) -> None:
        mark_list.proposed, entry.suspects = None, ()
        if shift:
            mark_list.take_shifted(marks)

    mark_list.proposed = marks
    entry.suspects = tuple(
        at for at, part in enumerate(mark_list.parts) if marks.get(part.key) != mark_list.marks.get(part.key)
    )
    total = (
        ""
        if entry.hides_sum
        else tr("They then add up to {sum}.", sum=local_points(cover_sum(entry.round, marks)))
    )
    entry.ask(
        headline,
        join_sentences(tr("The result is on screen: compare it with the booklet."), total, warning),
        Choice(YES, tr("Yes, it agrees"), partial(close, shift=True)),
        Choice(Key.BACK, tr("No"), partial(close, shift=False)),
    )
