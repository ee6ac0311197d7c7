"""From the last Enter to a paper that may be saved: the guards on its total."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ..domain.papers import Paper, Status
from ..domain.points import Points, parse_points, show_points
from ..domain.refusal import Refusal
from .bonus import ask_about_bonus
from .keys import Key
from .questions import YES, Choice
from .second_look import SecondLook
from .slips import Explanation, could_be_marks, doubt_about_total, explain_difference

if TYPE_CHECKING:
    from .entry import Entry


class Ending:
    def __init__(self, entry: "Entry") -> None:
        self._entry, self._sheet = entry, entry.sheet

    def begin(self) -> None:
        entry, sheet = self._entry, self._sheet
        total = parse_points(sheet.typed) if sheet.typed else entry.kept_total
        old_cover = entry.saved.total if entry.saved and entry.outdated_cover and not sheet.as_total else None
        untouched = all(sheet.marks.get(part.key) == entry.saved_marks.get(part.key) for part in sheet.parts)
        paper = Paper(sheet.round.id, entry.competitor.id, Status.MARKED, dict(sheet.marks), total)
        paper = replace(paper, minutes_left=entry.claim[0], minor_mistake=entry.claim[1])
        if total is None:
            self._without_total(paper)
        elif total == old_cover and untouched:
            self._bonus(paper)
        elif sheet.as_total:
            self._as_total(replace(paper, status=Status.TOTAL, marks={}), total)
        elif total != sheet.sum:
            self._ask_about_difference(paper, total)
        elif entry.total_required:
            self._verify_ranked(paper)
        else:
            self._bonus(paper)

    def _without_total(self, paper: Paper) -> None:
        if self._sheet.as_total or self._entry.total_required:
            raise Refusal("The total is missing. Type it from the booklet's cover, then press Enter.")
        if self._sheet.is_empty:
            raise Refusal("Nothing is marked on this paper. If it really is empty, type 0 as its total.")
        self._bonus(paper)

    def _as_total(self, paper: Paper, total: Points) -> None:
        sheet = self._sheet
        sheet.round.check_score(total)
        if doubt := doubt_about_total(sheet, total, self._entry.results.rounds[paper.round_id].best):
            self._entry.ask(
                f"Save this paper as one total of {show_points(total)}?",
                doubt,
                Choice(YES, "Yes", partial(self._bonus, paper)),
                Choice(Key.BACK, "No", partial(sheet.go_to, sheet.cursor)),
            )
        else:
            self._bonus(paper)

    def _ask_about_difference(self, paper: Paper, total: Points) -> None:
        entry, sheet = self._entry, self._sheet
        explanation = explain_difference(sheet, total)
        if entry.outdated_cover:
            explanation = Explanation(f"{entry.outdated_cover} If the marks are right, type their sum.", ())
        entry.suspects, entry.kept_total = explanation.suspects, total
        entry.ask(
            f"Not saved: the marks add up to {show_points(sheet.sum)}, the cover says {show_points(total)}",
            explanation.text,
            Choice("-", "Look at the marks", partial(sheet.go_to, min(entry.suspects, default=0))),
            Choice("*", "Save anyway, flagged", partial(self._verify_ranked, paper)),
            Choice(Key.BACK, "Type the total again", partial(sheet.go_to, sheet.end + 1)),
            alarm=True,
        )
        entry.dispute = entry.question

    def _verify_ranked(self, paper: Paper) -> None:
        """Before any question, or a + that was meant for a new best could answer it."""
        ranked = [
            part for part in self._sheet.parts if part.kind.depends_on_field and part.key in paper.marks
        ]
        unproven = [part for part in ranked if paper.marks[part.key] != self._entry.saved_marks.get(part.key)]
        then = partial(self._confirm_total, paper, self._sheet.typed)
        if self._entry.total_required and unproven:
            self._entry.aside = SecondLook(self._sheet, unproven, then)
        else:
            then()

    def _confirm_total(self, paper: Paper, typed: str) -> None:
        sheet, self._entry.aside = self._sheet, None
        if not (typed and could_be_marks(sheet, typed)):
            self._bonus(paper)
            return
        self._entry.ask(
            f"Is {typed} the total on the cover?",
            "After a slip, the same keys could be marks that landed in the total.",
            Choice(YES, "Yes", partial(self._bonus, paper)),
            Choice(Key.BACK, "No", partial(sheet.go_to, sheet.end)),
        )

    def _bonus(self, paper: Paper) -> None:
        entry = self._entry
        ask_about_bonus(entry, self._sheet.round, paper, self._finish, may_keep=entry.shows_minutes)

    def _finish(self, paper: Paper) -> None:
        self._entry.claim = paper.minutes_left, paper.minor_mistake  # for the draft, should the save fail
        self._entry.done(paper)
