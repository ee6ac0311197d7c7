"""The rarer things that a marker can do, each on a key of its own, and when each is on offer."""

from enum import Enum

from .loop import MarkingLoop
from .methods import MarkingMethod
from .repair import can_shift


class FunctionKey(Enum):
    """In the order in which they are shown. The value is the key."""

    LEAVE = "Esc"
    ABSENT = "F3"
    SAT_OUT = "F4"
    TOTALS_ONLY = "F5"
    TYPE_ANSWERS = "F6"
    LATE_ENTRANT = "F7"
    INSERT_MARK = "Ctrl+↓"
    REMOVE_MARK = "Ctrl+↑"
    CHECKED = "F8"
    GIVE_AWAY = "F9"
    MORE = "F11"
    REMOVE = "F12"


def shown_keys(loop: MarkingLoop) -> set[FunctionKey]:
    entry, saved, round_ = loop.entry, loop.shown_paper, loop.round
    may_change = not loop.event.is_locked(round_.id)
    entering_papers = may_change and loop.method in (MarkingMethod.PAPERS, MarkingMethod.GRID)
    shifting = entry and not (saved or entry.waiting) and can_shift(entry.mark_list)
    shown = {
        FunctionKey.INSERT_MARK: shifting,
        FunctionKey.REMOVE_MARK: shifting,
        FunctionKey.LEAVE: entry and not saved,
        FunctionKey.ABSENT: entering_papers,
        FunctionKey.SAT_OUT: entering_papers and not round_.team,
        FunctionKey.TOTALS_ONLY: entering_papers and round_.parts,
        FunctionKey.TYPE_ANSWERS: round_.parts_with_answer_keys,
        FunctionKey.LATE_ENTRANT: not (entry or round_.team or loop.event.is_locked("")),
        FunctionKey.CHECKED: saved and saved.solved,
        FunctionKey.GIVE_AWAY: may_change and saved,
        FunctionKey.MORE: entry and entry.keeps_draft and not entry.changed,
        FunctionKey.REMOVE: may_change and saved,
    }
    return {key for key, applies in shown.items() if applies}


def is_enabled(loop: MarkingLoop, key: FunctionKey) -> bool:
    """A stop or a question holds them all up, apart from the question with which a saved paper opens."""
    entry = loop.entry
    if entry is None:
        return key not in (FunctionKey.ABSENT, FunctionKey.SAT_OUT)
    return not entry.stop and (entry.read_only or not entry.waiting)
