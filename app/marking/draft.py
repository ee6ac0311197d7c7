"""A half-entered paper, which is kept after every key. It counts for nothing until it is finished."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from ..domain.finish import Finish
from ..domain.marks import Mark
from ..domain.papers import Judgement
from ..domain.points import Points
from ..language import tr
from .key_router import nothing
from .keys import Key
from .mark_list import Incident
from .message import join_sentences
from .open_paper import OpenPaper
from .questions import YES, Choice


@dataclass(frozen=True)
class Draft:
    """It is stored as JSON under these names, so a field is never renamed, and a new one needs a default."""

    round_id: str
    entrant_id: str
    marks: dict[str, Mark]
    part_key: str  # where the cursor stood; empty past the last mark
    typed: str
    giving_points: bool
    typing_answers: bool
    as_total: bool
    total: Points | None  # a handwritten total that the marks have yet to meet
    seen: str  # the digest of the saved paper that the draft began from
    minutes_left: int = 0
    minor_mistake: bool = False
    # The mark list's `judged`, `incidents` and `keyed_after`, in the shapes that JSON holds.
    judged: dict[str, tuple[Mark, Sequence[str]]] = field(default_factory=dict)
    attempts: Sequence[tuple[dict[str, Mark], Mark]] = ()
    keyed_after: dict[str, int] = field(default_factory=dict)
    editions: dict[str, str] = field(default_factory=dict)  # of the solutions in `judged`, after the first
    extra_seconds: int = 0
    errors: int = 0


class DraftStore(Protocol):
    def all(self) -> list[Draft]: ...

    def find(self, round_id: str, entrant_id: str) -> Draft | None: ...

    def keep(self, draft: Draft) -> bool:
        """False if it could not be written, and so will not outlive the program."""

    def drop(self, round_id: str, entrant_id: str) -> None: ...


def draft_of(entry: OpenPaper) -> Draft:
    mark_list = entry.mark_list
    return Draft(
        round_id=entry.round.id,
        entrant_id=entry.competitor.id,
        marks=dict(mark_list.marks),
        part_key=mark_list.part.key if mark_list.part else "",
        typed="" if entry.is_asking(entry.total_question) else mark_list.typed,
        giving_points=mark_list.giving_points,
        typing_answers=mark_list.typing_answers,
        as_total=mark_list.as_total and bool(mark_list.parts),
        total=entry.kept_total,
        seen=entry.seen_digest,
        minutes_left=entry.early_finish.minutes,
        extra_seconds=entry.early_finish.time_left % 60,
        errors=entry.early_finish.errors,
        minor_mistake=entry.early_finish.minor_mistake,
        judged={key: (each.mark, each.answers) for key, each in mark_list.judged.items()},
        attempts=tuple(mark_list.incidents),
        keyed_after=dict(mark_list.keyed_after),
        editions={key: each.edition for key, each in mark_list.judged.items() if each.edition},
    )


def restore_draft(entry: OpenPaper, draft: Draft) -> None:
    """Onto the round as it is now, whose puzzles may have changed since."""
    entry.lay_out(entry.results.event.round(draft.round_id), draft.marks)
    entry.kept_total, entry.seen_digest = draft.total, draft.seen
    entry.early_finish = Finish(
        draft.minutes_left * 60 + draft.extra_seconds, draft.minor_mistake, draft.errors
    )
    mark_list = entry.mark_list
    mark_list.as_total |= draft.as_total
    mark_list.typing_answers = draft.typing_answers
    mark_list.judged = {
        key: Judgement(mark, tuple(answers), draft.editions.get(key, ""))
        for key, (mark, answers) in draft.judged.items()
    }
    mark_list.incidents = [Incident(*each) for each in draft.attempts]
    mark_list.keyed_after = dict(draft.keyed_after)
    positions = {part.key: at for at, part in enumerate(mark_list.parts)}
    positions[""] = mark_list.total_position if draft.typed else mark_list.end
    if draft.part_key in positions:
        mark_list.go_to(positions[draft.part_key])
        mark_list.typed, mark_list.giving_points = draft.typed, draft.giving_points


def offer_draft(entry: OpenPaper, draft: Draft) -> None:
    """Ask first: someone typing a whole paper without looking up would otherwise start in its middle."""
    fresh = draft_of(entry)

    def start_again() -> None:
        restore_draft(entry, fresh)
        entry.ask_opening_question()

    restore_draft(entry, draft)
    entry.allow_changes()
    entry.ask(
        tr("A correction of this paper is half entered") if entry.saved else tr("This paper is half entered"),
        join_sentences(
            tr("It is a draft, and counts for nothing until it is finished."),
            tr("Until then the saved paper stands.") if entry.saved else "",
        ),
        Choice(YES, tr("Go on with it"), nothing),
        Choice("*", tr("Throw the draft away"), start_again),
        Choice(Key.ESCAPE, tr("Leave it for later"), entry.dismiss),
    )
