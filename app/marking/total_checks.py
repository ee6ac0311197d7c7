"""From the last Enter to a paper that may be saved: the guards on its total."""

from collections.abc import Callable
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
from .shifts import doubts
from .typos import Explanation, could_be_marks, doubt_about_total, explain_difference

if TYPE_CHECKING:
    from .paper_entry import PaperEntry


class TotalChecks:
    def __init__(self, entry: "PaperEntry") -> None:
        self._entry, self._sheet = entry, entry.sheet

    def begin(self) -> None:
        entry, sheet = self._entry, self._sheet
        total = parse_points(sheet.typed) if sheet.typed else entry.kept_total
        old_cover = entry.saved.total if entry.saved and entry.outdated_cover and not sheet.as_total else None
        untouched = all(sheet.marks.get(part.key) == entry.saved_marks.get(part.key) for part in sheet.parts)
        paper = Paper(sheet.round.id, entry.competitor.id, Status.MARKED, dict(sheet.marks), total)
        paper = replace(paper, minutes_left=entry.claim[0], minor_mistake=entry.claim[1])
        paper = replace(paper, judged=dict(sheet.judged), shifted_from=self._saved_shift(total, untouched))
        if total is None:
            self._without_total(paper)
        elif total == old_cover and untouched:
            self._bonus(paper)
        elif sheet.as_total:
            self._as_total(replace(paper, status=Status.TOTAL, marks={}), total)
        elif total != sheet.sum:
            self._ask_about_difference(paper, total)
        else:
            self._rule_out_a_shift(paper, self._verify_ranked if entry.total_required else self._bonus)

    def _saved_shift(self, total: Points | None, untouched: bool) -> str:
        """A saved paper's doubt stays until those marks are keyed again, or the total turns out to have been the mistake."""
        saved, keys = self._entry.saved, [part.key for part in self._sheet.parts]
        if saved is None or saved.shifted_from not in keys or (untouched and total != saved.total):
            return ""
        return next(
            (key for key in keys[keys.index(saved.shifted_from) :] if key not in self._sheet.keyed_after), ""
        )

    def _key_again(self, start: int) -> Choice:
        return Choice(
            "/", f"Key again from {self._sheet.parts[start].label}", partial(self._sheet.clear_from, start)
        )

    def _flagged_from(self, paper: Paper, start: int | None) -> Paper:
        if start is None:
            return paper
        first = next(
            p.key for at, p in enumerate(self._sheet.parts) if at == start or p.key == paper.shifted_from
        )
        return replace(paper, shifted_from=first)

    def _rule_out_a_shift(self, paper: Paper, go_on: Callable[[Paper], None]) -> None:
        """The sum agrees, or there is none. That clears no mark which a surplus key or a patch has put in doubt."""
        sheet = self._sheet
        found = [doubt for doubt in doubts(sheet, paper.total) if doubt.surplus_key or doubt.changed_since]
        if not found:
            go_on(paper)
            return
        start, surplus = min(doubt.start for doubt in found), any(doubt.surplus_key for doubt in found)
        patched_after_surplus = any(doubt.surplus_key and doubt.changed_since for doubt in found)
        vouch = Choice(YES, "I compared every one", partial(go_on, paper))
        self._entry.suspects, self._entry.kept_total = (start,), paper.total
        self._entry.ask(
            f"Not saved: the marks from {sheet.parts[start].label} on may be one place off",
            "One key too many was typed, and a sum cannot show which."
            if surplus
            else "The sum agrees now, but a doubled or dropped key would also have explained the difference.",
            self._key_again(start),
            *([] if patched_after_surplus else [vouch]),
            Choice("*", "Save anyway, flagged", partial(go_on, self._flagged_from(paper, start))),
            Choice(Key.BACK, "Look at the marks", partial(sheet.go_to, start)),
            alarm=True,
        )
        self._entry.dispute = self._entry.question

    def _without_total(self, paper: Paper) -> None:
        if self._sheet.as_total or self._entry.total_required:
            raise Refusal("The total is missing. Type it from the booklet's cover, then press Enter.")
        if self._sheet.is_empty:
            raise Refusal("Nothing is marked on this paper. If it really is empty, type 0 as its total.")
        self._rule_out_a_shift(paper, self._bonus)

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
        if entry.outdated_cover:
            explanation = Explanation(f"{entry.outdated_cover} If the marks are right, type their sum.", ())
        else:
            sheet.note_attempt()
            explanation = explain_difference(sheet, total)
        start = explanation.key_again_from
        entry.suspects, entry.kept_total = explanation.suspects, total
        entry.ask(
            f"Not saved: the marks add up to {show_points(sheet.sum)}, the cover says {show_points(total)}",
            explanation.text,
            *([] if start is None else [self._key_again(start)]),
            Choice("-", "Look at the marks", partial(sheet.go_to, min(entry.suspects, default=0))),
            Choice(
                "*", "Save anyway, flagged", partial(self._verify_ranked, self._flagged_from(paper, start))
            ),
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
            self._entry.follow_up = SecondLook(self._sheet, unproven, then)
        else:
            then()

    def _confirm_total(self, paper: Paper, typed: str) -> None:
        sheet, self._entry.follow_up = self._sheet, None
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
