"""The second check of a saved paper: by eye, or keyed again blind."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..domain.competitors import Competitor
from ..domain.marks import BLANK, Mark
from ..domain.papers import Paper, Status
from ..domain.points import local_points
from ..domain.refusal import Refusal
from ..domain.rounds import ListedPart, Round
from ..language import tr
from ..scoring.results import Results
from .guards import about_saved_paper, score_in_words
from .keys import Key
from .message import join_sentences
from .paper_entry import PaperEntry
from .questions import YES, Choice, Question


class EyeCheck(PaperEntry):
    """The saved marks are shown, and the marker says whether the booklet agrees."""

    def _opening_question(self) -> Question | None:
        saved = self.saved
        if saved is None or not saved.solved:
            return super()._opening_question()
        checked = tr("Checked already by {marker_and_time}.", marker_and_time=saved.checked)
        return Question(
            tr("Does the booklet say the same?   {score}", score=score_in_words(self.results, saved)),
            join_sentences(about_saved_paper(saved, self.round), checked if saved.checked else ""),
            (
                Choice(YES, tr("Yes: checked"), self.finish_as_checked),
                Choice("*", tr("No: correct it"), self.allow_changes),
                Choice(Key.ESCAPE, tr("Leave it"), self.dismiss),
            ),
        )


class BlindCheck(PaperEntry):
    """The saved marks stay hidden, and entry stops at the first that differs."""

    keeps_draft = False
    shows_saved_time = False

    def __init__(self, results: Results, round_id: str, competitor: Competitor) -> None:
        super().__init__(results, round_id, competitor)
        self._confirmed_corrections: dict[str, Mark] = {}
        self.mark_list.as_total = self.saved is not None and self.saved.status is Status.TOTAL
        self.kept_total = None

    def _opening_marks(self, round_: Round) -> dict[str, Mark]:
        return {}

    def _opening_question(self) -> Question | None:
        return None

    def set_modes(self, *, totals_only: bool, typing_answers: bool) -> None:
        super().set_modes(totals_only=self.mark_list.as_total, typing_answers=typing_answers)

    def _differs(self, part: ListedPart, mark: Mark) -> bool:
        """A typed answer agrees with a tick that gives the same points."""
        saved, kind = self.saved_marks.get(part.key), part.kind
        if saved and kind.accepted_answers and BLANK not in (mark, saved):
            return kind.points_for(mark) != kind.points_for(saved)
        return mark != saved

    def _after_step(self, *, refused: bool) -> None:
        super()._after_step(refused=refused)
        for at, part in enumerate(() if self.waiting else self.mark_list.parts):
            mark = self.mark_list.marks.get(part.key)
            if mark and self._differs(part, mark) and self._confirmed_corrections.get(part.key) != mark:
                self._ask_about_mark(at, part, mark)
                return
        if not self.total_question:
            self.suspects = ()

    def _ask_about_mark(self, at: int, part: ListedPart, mark: Mark) -> None:
        def correct() -> None:
            self._confirmed_corrections[part.key] = mark

        self.suspects = (at,)
        saved, keyed = part.kind.in_words(self.saved_marks.get(part.key)), part.kind.in_words(mark)
        # Translators: {saved} and {keyed} are marks, such as "right", "blank" or "7 of 8".
        headline = tr("{part}: saved as {saved}, keyed as {keyed}", part=part, saved=saved, keyed=keyed)
        self._ask_which_is_right(headline, correct, partial(self.mark_list.clear_from, at))

    def _ask_which_is_right(
        self, headline: str, correct: Callable[[], None], key_again: Callable[[], None]
    ) -> None:
        self.ask(
            headline,
            tr("Look at the booklet again."),
            Choice(YES, tr("Mine is right: correct it"), correct),
            Choice(Key.BACK, tr("Key it again"), key_again),
            alarm=True,
        )

    def finish(self, paper: Paper) -> None:
        """As a check if the paper says what the saved one does, and otherwise as a correction."""
        saved, save = self.saved, super().finish
        if saved is None or paper.status is not saved.status:
            save(paper)
            return
        self._refuse_skipped_parts(saved, paper)
        corrected = {
            part.key: mark
            for part in self.mark_list.parts
            if (mark := paper.marks.get(part.key)) and self._differs(part, mark)
        }
        total = saved.total if paper.total is None or (saved.total is None and not corrected) else paper.total
        paper = replace(paper, marks={**saved.marks, **corrected}, total=total)
        if paper.digest == saved.digest:
            self.finish_as_checked()
        elif corrected:
            save(paper)
        else:
            # Translators: {saved} and {keyed} are such as "a total of 455".
            headline = tr("Saved as {saved}, keyed as {keyed}", saved=_total(saved), keyed=_total(paper))
            self._ask_which_is_right(headline, partial(save, paper), self.mark_list.clear_typed)

    def _refuse_skipped_parts(self, saved: Paper, keyed: Paper) -> None:
        for at, part in enumerate(self.mark_list.parts):
            if part.key in saved.marks and part.key not in keyed.marks:
                self.mark_list.go_to(at)
                raise Refusal(tr("{part} was passed over. Key it too.", part=part))


def _total(paper: Paper) -> str:
    points = local_points(paper.total or 0)
    if paper.handed_in:
        # Translators: {time_left} is such as "7 minutes left".
        return tr("a total of {points} with {time_left}", points=points, time_left=paper.handed_in)
    return tr("a total of {points}", points=points)
