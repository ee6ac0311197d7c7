"""One puzzle of a paper, for marking it across a whole pile."""

from collections.abc import Mapping
from functools import partial

from ..domain.competitors import Competitor
from ..domain.marks import Mark
from ..domain.papers import Paper, Status
from ..domain.refusal import Refusal
from ..domain.rounds import Round
from ..domain.start_numbers import digits_of
from ..language import tr, translatable
from ..scoring.results import Results
from .keys import Key
from .mark_list import Expecting, MarkList
from .paper_entry import PaperEntry
from .questions import YES, Choice, Question
from .store import PaperStore

_SAVED_WITHOUT_MARKS = {
    Status.TOTAL: translatable("This paper is saved as one total"),
    Status.ABSENT: translatable("This paper is saved as absent"),
    Status.SAT_OUT: translatable("This paper is saved as sat out"),
}


class PuzzleEntry(PaperEntry):
    """No total checks these marks, so they must be complete, and changing a saved one takes a second key."""

    keeps_draft = False
    is_whole_paper = False

    def __init__(self, results: Results, round_id: str, competitor: Competitor, puzzle_id: str) -> None:
        self._puzzle_id = puzzle_id
        super().__init__(results, round_id, competitor)
        self._seen_marks = {part.key: self.saved_marks.get(part.key) for part in self.mark_list.parts}

    def _new_mark_list(self, round_: Round, marks: Mapping[str, Mark]) -> MarkList:
        return MarkList(round_, marks, self._puzzle_id)

    def _opening_marks(self, round_: Round) -> dict[str, Mark]:
        """A mark that was judged against an earlier answer key is not offered, so that Enter alone cannot confirm it."""
        outdated = {part.key for part in self.saved.to_look_at_again(round_)} if self.saved else set()
        return {key: mark for key, mark in self.saved_marks.items() if key not in outdated}

    def _competitor_numbered(self, typed: str) -> Competitor | None:
        """Only this paper's own number is asked about, since a puzzle's few keys are nearly always somebody's."""
        return self.competitor if typed == digits_of(self.competitor.start_number) else None

    @property
    def total_required(self) -> bool:
        return False

    def _opening_question(self) -> Question | None:
        if self.results.event.is_locked(self.round.id):
            return super()._opening_question()
        if self.saved is None or self.saved.status is Status.MARKED:
            return None
        return Question(
            tr(_SAVED_WITHOUT_MARKS[self.saved.status]),
            tr("To give it marks, enter it as a whole paper."),
            (Choice(Key.ESCAPE, tr("Leave it"), self.dismiss),),
        )

    def set_modes(self, *, totals_only: bool, typing_answers: bool) -> None:
        super().set_modes(totals_only=False, typing_answers=typing_answers)

    def save_to(self, store: PaperStore, paper: Paper) -> None:
        if paper.solved:
            store.save_marks(paper, self._seen_marks)
        else:
            super().save_to(store, paper)

    def _enter(self) -> None:
        mark_list = self.mark_list
        if mark_list.part and (
            mark_list.typed or mark_list.expecting in (Expecting.ANSWER, Expecting.POINTS)
        ):
            super()._enter()
        elif unmarked := mark_list.unmarked:
            raise Refusal(tr("{part} has no mark. If it is blank, type a full stop.", part=unmarked[0]))
        else:
            self._finish_or_ask()

    def _finish_or_ask(self) -> None:
        mark_list, marks = self.mark_list, dict(self.mark_list.marks)
        paper = Paper(self.round.id, self.competitor.id, marks=marks, judged=dict(mark_list.judged))
        changes = [
            f"{part.label}: {part.kind.in_words(was)} → {part.kind.in_words(marks[part.key])}"
            for part in mark_list.parts
            if (was := self._seen_marks.get(part.key)) not in (None, marks[part.key])
        ]
        if changes:
            yes = Choice(YES, tr("Change it"), partial(self.finish, paper))
            no = Choice(Key.BACK, tr("No"), partial(mark_list.go_to, 0))
            self.ask(tr("Change the saved mark?"), ",  ".join(changes), yes, no)
        else:
            self.finish(paper)
