"""The second check of a saved paper: by eye, or keyed again blind."""

from dataclasses import replace
from functools import partial

from ..domain.competitors import Competitor
from ..domain.marks import BLANK, Mark
from ..domain.papers import Paper, Status
from ..domain.points import show_points
from ..domain.refusal import Refusal
from ..domain.rounds import ListedPart
from ..scoring.results import Results
from .guards import doubts_about, score_in_words
from .keys import Key
from .paper_entry import PaperEntry
from .questions import YES, Choice, Question


class EyeCheck(PaperEntry):
    def _opening_question(self) -> Question | None:
        saved = self.saved
        if saved is None or not saved.solved:
            return super()._opening_question()
        return Question(
            f"Does the booklet say the same?   {score_in_words(self.results, saved)}",
            f"Entered by {saved.entered}. {doubts_about(saved, self.sheet.round) or self.outdated_cover}".strip()
            + f" Checked already by {saved.checked}." * bool(saved.checked),
            (
                Choice(YES, "Yes: checked", self.confirm),
                Choice("*", "No: correct it", self._unlock),
                Choice(Key.ESCAPE, "Leave it", self._leave),
            ),
        )


class BlindCheck(PaperEntry):
    """The saved marks stay hidden, and entry stops at the first that differs."""

    keeps_draft = False
    shows_minutes = False

    def __init__(self, results: Results, round_id: str, competitor: Competitor) -> None:
        super().__init__(results, round_id, competitor)
        self._insisted: dict[str, Mark] = {}
        self.sheet.as_total = self.saved is not None and self.saved.status is Status.TOTAL
        self.kept_total = None

    def _opening_marks(self) -> dict[str, Mark]:
        return {}

    def _opening_question(self) -> Question | None:
        return None

    def set_modes(self, *, totals_only: bool, typing_answers: bool) -> None:
        super().set_modes(totals_only=self.sheet.as_total, typing_answers=typing_answers)

    def _differs(self, part: ListedPart, mark: Mark) -> bool:
        """A typed answer agrees with a tick that gives the same points."""
        saved, kind = self.saved_marks.get(part.key), part.kind
        if saved and kind.accepted_answers and BLANK not in (mark, saved):
            return kind.points_for(mark) != kind.points_for(saved)
        return mark != saved

    def _after_step(self, *, refused: bool) -> None:
        super()._after_step(refused=refused)
        for at, part in enumerate(() if self.waiting else self.sheet.parts):
            mark = self.sheet.marks.get(part.key)
            if mark and self._differs(part, mark) and self._insisted.get(part.key) != mark:
                self._stop_at(at, part, mark)
                return
        self.suspects = self.suspects if self.dispute else ()

    def _stop_at(self, at: int, part: ListedPart, mark: Mark) -> None:
        self.suspects = (at,)
        self.ask(
            f"{part}: saved as {part.kind.in_words(self.saved_marks.get(part.key))}, keyed as {part.kind.in_words(mark)}",
            "Look at the booklet again.",
            Choice(YES, "Mine is right: correct it", partial(self._insisted.__setitem__, part.key, mark)),
            Choice(Key.BACK, "Key it again", partial(self.sheet.clear_from, at)),
            alarm=True,
        )

    def done(self, paper: Paper) -> None:
        saved, save = self.saved, super().done
        if saved is None or paper.status is not saved.status:
            save(paper)
            return
        corrected = {
            p.key: m for p in self.sheet.parts if (m := paper.marks.get(p.key)) and self._differs(p, m)
        }
        total = saved.total if paper.total is None or (saved.total is None and not corrected) else paper.total
        if missed := [
            part for part in self.sheet.parts if part.key in saved.marks.keys() - paper.marks.keys()
        ]:
            self.sheet.go_to(self.sheet.parts.index(missed[0]))
            raise Refusal(f"{missed[0]} was passed over. Key it too.")
        paper = replace(paper, marks={**saved.marks, **corrected}, total=total)
        if paper.digest == saved.digest:
            self.confirm()
        elif corrected:
            save(paper)
        else:
            self.ask(
                f"Saved as {_figures(saved)}, keyed as {_figures(paper)}",
                "Look at the booklet again.",
                Choice(YES, "Mine is right: correct it", partial(save, paper)),
                Choice(Key.BACK, "Key it again", partial(self.sheet.go_to, self.sheet.cursor)),
                alarm=True,
            )


def _figures(paper: Paper) -> str:
    minutes = f" with {paper.handed_in}" * bool(paper.handed_in)
    return f"a total of {show_points(paper.total or 0)}{minutes}"
