"""From the Enter after the total to a paper that may be saved.

The steps, in order: compare the total with the marks; rule out marks that are one place off; have ranked values typed
again; make sure that the total is no run of marks; ask about the time bonus. A step either hands the paper on, or asks
a question whose answer does.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..domain.papers import Paper, Status
from ..domain.points import Points, local_points, parse_points
from ..domain.refusal import Refusal
from ..language import local_number, tr
from .bonus import ask_about_bonus
from .keys import Key
from .message import join_sentences
from .open_paper import OpenPaper
from .questions import YES, Choice
from .retype_values import RetypeValues
from .shifts import doubts
from .typos import Explanation, could_be_marks, doubt_about_total, explain_difference

NextStep = Callable[[Paper], None]


class TotalChecks:
    def __init__(self, entry: OpenPaper) -> None:
        self._entry, self._mark_list = entry, entry.mark_list

    def begin(self) -> None:
        entry, mark_list = self._entry, self._mark_list
        total = parse_points(mark_list.typed) if mark_list.typed else entry.kept_total
        paper = Paper(
            entry.round.id,
            entry.competitor.id,
            marks=dict(mark_list.marks),
            total=total,
            judged=dict(mark_list.judged),
            shifted_from=self._still_shifted_from(total),
        ).with_finish(entry.early_finish)
        if total is None:
            self._without_total(paper)
        elif mark_list.as_total:
            self._as_one_total(replace(paper, status=Status.TOTAL, marks={}), total)
        elif entry.saved and entry.outdated_cover and total == entry.saved.total and self._marks_are_as_saved:
            self._ask_about_bonus(paper)
        elif total != mark_list.sum:
            self._ask_about_difference(paper, total)
        else:
            self._rule_out_a_shift(
                paper, self._retype_values if entry.total_required else self._ask_about_bonus
            )

    @property
    def _marks_are_as_saved(self) -> bool:
        marks, saved = self._mark_list.marks, self._entry.saved_marks
        return all(marks.get(part.key) == saved.get(part.key) for part in self._mark_list.parts)

    # The total against the marks

    def _without_total(self, paper: Paper) -> None:
        if self._mark_list.as_total or self._entry.total_required:
            raise Refusal(tr("The total is missing. Type it from the booklet's cover, then press Enter."))
        if self._mark_list.is_empty:
            raise Refusal(tr("Nothing is marked on this paper. If it really is empty, type 0 as its total."))
        self._rule_out_a_shift(paper, self._ask_about_bonus)

    def _as_one_total(self, paper: Paper, total: Points) -> None:
        entry = self._entry
        entry.round.check_score(total)
        if doubt := doubt_about_total(self._mark_list, total, entry.field.best):
            entry.ask(
                tr("Save this paper as one total of {total}?", total=local_points(total)),
                doubt,
                Choice(YES, tr("Yes"), partial(self._ask_about_bonus, paper)),
                Choice(Key.BACK, tr("No"), self._mark_list.clear_typed),
            )
        else:
            self._ask_about_bonus(paper)

    def _ask_about_difference(self, paper: Paper, total: Points) -> None:
        entry, mark_list = self._entry, self._mark_list
        if entry.outdated_cover:
            advice = tr("If the marks are right, type their sum.")
            explanation = Explanation(join_sentences(entry.outdated_cover, advice), ())
        else:
            mark_list.note_incident()
            explanation = explain_difference(mark_list, total)
        start = explanation.key_again_from
        choices = [] if start is None else [self._key_again(start)]
        entry.suspects, entry.kept_total = explanation.suspects, total
        entry.total_question = entry.ask(
            tr(
                "Not saved: the marks add up to {sum}, the cover says {total}",
                sum=local_points(mark_list.sum),
                total=local_points(total),
            ),
            explanation.text,
            *choices,
            Choice("-", tr("Look at the marks"), partial(mark_list.go_to, min(entry.suspects, default=0))),
            self._save_flagged(paper, start, self._retype_values),
            Choice(Key.BACK, tr("Type the total again"), partial(mark_list.go_to, mark_list.total_position)),
            alarm=True,
        )

    # Marks that may be one place off

    def _still_shifted_from(self, total: Points | None) -> str:
        """A saved paper's flag stays until those marks are keyed again, or the total turns out to have been the mistake."""
        saved, keys = self._entry.saved, [part.key for part in self._mark_list.parts]
        if saved is None or saved.shifted_from not in keys:
            return ""
        if self._marks_are_as_saved and total != saved.total:
            return ""
        in_doubt = keys[keys.index(saved.shifted_from) :]
        return next((key for key in in_doubt if key not in self._mark_list.keyed_after), "")

    def _rule_out_a_shift(self, paper: Paper, go_on: NextStep) -> None:
        """Even a sum that agrees proves nothing after a key too many, or after a mark was changed to make it agree."""
        entry, mark_list = self._entry, self._mark_list
        found = [
            doubt for doubt in doubts(mark_list, paper.total) if doubt.surplus_key or doubt.changed_since
        ]
        if not found:
            go_on(paper)
            return
        start = min(doubt.start for doubt in found)
        choices = [self._key_again(start)]
        if not any(doubt.surplus_key and doubt.changed_since for doubt in found):
            choices.append(Choice(YES, tr("I compared every one"), partial(go_on, paper)))
        entry.suspects, entry.kept_total = (start,), paper.total
        entry.total_question = entry.ask(
            tr(
                "Not saved: the marks from {label} on may be one place off",
                label=mark_list.parts[start].label,
            ),
            tr("One key too many was typed, and a sum cannot show which.")
            if any(doubt.surplus_key for doubt in found)
            else tr(
                "The sum agrees now, but a doubled or dropped key would also have explained the difference."
            ),
            *choices,
            self._save_flagged(paper, start, go_on),
            Choice(Key.BACK, tr("Look at the marks"), partial(mark_list.go_to, start)),
            alarm=True,
        )

    def _key_again(self, start: int) -> Choice:
        label = tr("Key again from {label}", label=self._mark_list.parts[start].label)
        return Choice("/", label, partial(self._mark_list.clear_from, start))

    def _save_flagged(self, paper: Paper, shift_start: int | None, go_on: NextStep) -> Choice:
        """A paper that is flagged from an earlier part already keeps that."""
        if shift_start is not None:
            keys = [part.key for part in self._mark_list.parts]
            if paper.shifted_from not in keys[:shift_start]:
                paper = replace(paper, shifted_from=keys[shift_start])
        return Choice("*", tr("Save anyway, flagged"), partial(go_on, paper))

    # What no total covers

    def _retype_values(self, paper: Paper) -> None:
        """This comes before any further question, or a + that was meant for a new best could answer that."""
        entry = self._entry
        new_values = [
            part
            for part in self._mark_list.parts
            if part.kind.depends_on_field
            and paper.marks.get(part.key) not in (None, entry.saved_marks.get(part.key))
        ]
        go_on = partial(self._confirm_total, paper, self._mark_list.typed)
        if entry.total_required and new_values:
            entry.follow_up = RetypeValues(self._mark_list, new_values, go_on)
        else:
            go_on()

    def _confirm_total(self, paper: Paper, typed: str) -> None:
        entry, mark_list = self._entry, self._mark_list
        entry.follow_up = None
        if typed and could_be_marks(mark_list, typed):
            entry.ask(
                tr("Is {total} the total on the cover?", total=local_number(typed)),
                # Translators: this slip is a typing mistake.
                tr("After a typo, the same keys could be marks that landed in the total."),
                Choice(YES, tr("Yes"), partial(self._ask_about_bonus, paper)),
                Choice(Key.BACK, tr("No"), partial(mark_list.go_to, mark_list.end)),
            )
        else:
            self._ask_about_bonus(paper)

    def _ask_about_bonus(self, paper: Paper) -> None:
        ask_about_bonus(self._entry, paper, self._finish)

    def _finish(self, paper: Paper) -> None:
        self._entry.early_finish = paper.finish  # for the draft, should the save fail
        self._entry.finish(paper)
