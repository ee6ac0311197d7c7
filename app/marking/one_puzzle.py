"""One puzzle of a paper, for marking it across a whole pile."""

from collections.abc import Mapping
from functools import partial

from ..domain.competitors import Competitor
from ..domain.marks import Mark
from ..domain.papers import Paper, Status
from ..domain.refusal import Refusal
from ..domain.rounds import Round
from ..scoring.results import Results
from .keys import Key
from .mark_list import MarkList, Wants
from .paper_entry import PaperEntry
from .questions import YES, Choice, Question


class PuzzleEntry(PaperEntry):
    """No total vouches for it, so the marks must be complete, and changing a saved one takes a second key."""

    keeps_draft = False

    def __init__(self, results: Results, round_id: str, competitor: Competitor, puzzle_id: str) -> None:
        self._round_id, self._puzzle_id = round_id, puzzle_id
        super().__init__(results, round_id, competitor)
        self.seen_marks = {part.key: self.saved_marks.get(part.key) for part in self.sheet.parts}

    def _new_sheet(self, round_: Round, marks: Mapping[str, Mark]) -> MarkList:
        return MarkList(round_, marks, self._puzzle_id)

    def _opening_marks(self) -> dict[str, Mark]:
        """A mark that was judged against an earlier answer key is not offered, so that Enter alone cannot confirm it."""
        round_ = self.results.event.round(self._round_id)
        outdated = {part.key for part in self.saved.to_look_at_again(round_)} if self.saved else set()
        return {key: mark for key, mark in self.saved_marks.items() if key not in outdated}

    def _competitor_numbered(self, keys: str) -> Competitor | None:
        """A puzzle's few keys are nearly always somebody's number."""
        return self.competitor if keys == str(self.competitor.number) else None

    @property
    def total_required(self) -> bool:
        return False

    def _opening_question(self) -> Question | None:
        if self.results.event.is_locked(self.sheet.round.id):
            return super()._opening_question()
        if self.saved is None or self.saved.status is Status.MARKED:
            return None
        what = "one total" if self.saved.solved else self.saved.status
        return Question(
            f"This paper is saved as {what}",
            "To give it marks, enter it as a whole paper.",
            (Choice(Key.ESCAPE, "Leave it", self._leave),),
        )

    def set_modes(self, *, totals_only: bool, typing_answers: bool) -> None:
        super().set_modes(totals_only=False, typing_answers=typing_answers)

    def _enter(self) -> None:
        sheet = self.sheet
        if sheet.part and (sheet.typed or sheet.wants in (Wants.ANSWER, Wants.POINTS)):
            super()._enter()
        elif lacking := [part for part in sheet.parts if part.key not in sheet.marks]:
            raise Refusal(f"{lacking[0]} has no mark. If it is blank, type a full stop.")
        else:
            self._finish()

    def _finish(self) -> None:
        sheet = self.sheet
        save = partial(
            self.done,
            Paper(sheet.round.id, self.competitor.id, marks=dict(sheet.marks), judged=dict(sheet.judged)),
        )
        changes = [
            f"{part.label}: {part.kind.in_words(was)} → {part.kind.in_words(sheet.marks[part.key])}"
            for part in sheet.parts
            if (was := self.seen_marks.get(part.key)) not in (None, sheet.marks[part.key])
        ]
        if changes:
            back = Choice(Key.BACK, "No", partial(sheet.go_to, 0))
            self.ask("Change the saved mark?", ",  ".join(changes), Choice(YES, "Change it", save), back)
        else:
            save()
