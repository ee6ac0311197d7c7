"""Entering one paper, with the guards that keep a slip of the hand from becoming a wrong score."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..domain.competitors import Competitor
from ..domain.kinds import Ranked
from ..domain.marks import BLANK, RIGHT, Mark
from ..domain.papers import Paper, Status, digest_of
from ..domain.points import Points, parse_points, show_points
from ..domain.refusal import Refusal
from ..scoring.results import Results
from .draft import Draft
from .keys import Key, Press
from .questions import YES, Choice, Question
from .second_look import SecondLook
from .sheet import Sheet, Wants
from .slips import could_be_marks, doubt_about_total, explain_difference


def _nothing() -> None:
    pass


class Entry:
    """Press keys until `finished` holds a paper to save, or `left` is set.

    While `stop` holds a message, every key but Backspace and Esc is refused.
    """

    def __init__(self, results: Results, round_id: str, competitor: Competitor) -> None:
        self.results = results
        self.competitor = competitor
        self.saved = results.event.paper(round_id, competitor.id)
        self.seen = digest_of(self.saved)
        self.sheet = Sheet(results.event.round(round_id), self._saved_marks)
        # A saved total, or one that did not match, stands until another is typed: Enter cannot skip the check.
        self.kept_total = self.saved.total if self.saved else None
        self.stop = ""
        self.refused_keys = 0
        self.suspects: tuple[int, ...] = ()
        self.second_look: SecondLook | None = None
        self.finished: Paper | None = None
        self.left = False
        self.question = self._opening_question()
        self.reading = self.question is not None  # a saved paper is only shown until + is pressed
        self._dispute: Question | None = None
        self._after_second_look: Callable[[], None] = _nothing

    @property
    def _saved_marks(self) -> dict[str, Mark]:
        return dict(self.saved.marks) if self.saved else {}

    @property
    def total_required(self) -> bool:
        return self.results.event.rules.require_total

    @property
    def changed(self) -> bool:
        before = Sheet(self.sheet.round, self._saved_marks).marks
        return bool(self.sheet.typed) or self.sheet.marks != before

    def follow(self, results: Results) -> None:
        """Keep up with the event, whose list of puzzles may change while this paper is open."""
        self.results = results
        self.competitor = results.event.competitor(self.competitor.id)
        round_ = results.event.round(self.sheet.round.id)
        if round_ != self.sheet.round:
            self._restore(self.draft())
            if not self.reading:
                self.question, self.second_look, self.suspects = None, None, ()

    # Drafts

    def draft(self) -> Draft:
        sheet = self.sheet
        key = sheet.part.key if sheet.part else ""
        modes = sheet.giving_points, sheet.typing_answers, sheet.as_total and bool(sheet.parts)
        return Draft(
            sheet.round.id,
            self.competitor.id,
            dict(sheet.marks),
            key,
            sheet.typed,
            *modes,
            self.kept_total,
            self.seen,
        )

    def _restore(self, draft: Draft) -> None:
        self.sheet = sheet = Sheet(self.results.event.round(draft.round_id), draft.marks)
        sheet.as_total |= draft.as_total
        sheet.typing_answers, self.kept_total = draft.typing_answers, draft.total
        positions = {part.key: at for at, part in enumerate(sheet.parts)} | {
            "": sheet.end + bool(draft.typed)
        }
        if draft.part_key in positions:
            sheet.go_to(positions[draft.part_key])
            sheet.typed, sheet.giving_points = draft.typed, draft.giving_points

    def resume(self, draft: Draft) -> None:
        """Ask first: someone typing a whole paper blind would otherwise start in its middle."""
        fresh, fresh_seen = self.draft(), self.seen

        def start_again() -> None:
            self._restore(fresh)
            self.seen = fresh_seen
            self.question = self._opening_question()
            self.reading = self.question is not None

        self._restore(draft)
        self.seen, self.reading = draft.seen, False
        self.question = Question(
            "This paper is half entered",
            "It is a draft, and counts for nothing until it is finished.",
            (
                Choice(YES, "Go on with it", _nothing),
                Choice("*", "Throw the draft away", start_again),
                Choice(Key.ESCAPE, "Leave it for later", self._leave),
            ),
        )

    # Keys

    def press(self, key: Press) -> None:
        if self.stop:
            self._press_while_stopped(key)
        elif self.question:
            self._guarded(partial(self._answer, self.question, key))
        elif self.second_look:
            self._guarded(partial(self._look_again, self.second_look, key))
        else:
            self._guarded(partial(self._mark, key))

    def halt(self, message: str) -> None:
        self.stop = message
        self.refused_keys += 1

    def _guarded(self, step: Callable[[], None]) -> None:
        try:
            step()
        except Refusal as refusal:
            self.sheet.typed, self.second_look = "", None
            self.halt(str(refusal))

    def _press_while_stopped(self, key: Press) -> None:
        if key in (Key.BACK, Key.ESCAPE):
            self.stop = ""
        else:
            self.refused_keys += 1

    def _answer(self, question: Question, key: Press) -> None:
        if choice := question.choice_for(key):
            self.question = None
            choice.act()
        elif isinstance(key, str):
            self.halt(f"Answer this before typing on – {question.headline}")
        else:
            self.refused_keys += 1

    def _mark(self, key: Press) -> None:
        sheet = self.sheet
        if sheet.wants is not Wants.ANSWER:
            key = Key.NEXT if key == "+" else Key.PREVIOUS if key == "-" else key
        if isinstance(key, str):
            sheet.type(key)
            return
        actions: dict[Key, Callable[[], None]] = {
            Key.ENTER: self._enter,
            Key.BACK: sheet.take_back,
            Key.UNMARK: sheet.unmark,
            Key.ESCAPE: self._leave,
            Key.NEXT: partial(self._move, min(sheet.cursor + 1, max(sheet.cursor, sheet.end))),
            Key.PREVIOUS: partial(self._move, min(sheet.cursor, sheet.end) - 1),
            Key.FIRST: partial(self._move, 0),
            Key.LAST: partial(self._move, sheet.end),
        }
        actions[key]()

    def _move(self, position: int) -> None:
        if not self.sheet.as_total:
            self._take_typed(then=partial(self.sheet.go_to, position))

    def _enter(self) -> None:
        sheet = self.sheet
        if sheet.wants is Wants.TOTAL:
            self._finish()
        elif sheet.typed:
            self._take_typed(then=_nothing)
        elif sheet.wants is Wants.ANSWER:
            sheet.put(sheet.marks.get(sheet.parts[sheet.cursor].key, BLANK))
        elif sheet.wants is Wants.POINTS:
            raise Refusal("No partial points were typed after *.")
        else:
            sheet.leave_rest_blank()

    def _leave(self) -> None:
        self.left = True

    # The mouse, and the function keys

    @property
    def total_is_disputed(self) -> bool:
        return self.question is not None and self.question is self._dispute

    @property
    def waiting(self) -> bool:
        """Nothing but an answer is taken."""
        return bool(self.question or self.second_look)

    def click(self, position: int, then: Callable[[], None] = _nothing) -> None:
        """Put the cursor there. A click is made with open eyes, so it also clears a stop."""
        if self.total_is_disputed:
            self.question = None
        if self.waiting or self.sheet.as_total:
            self.refused_keys += 1
            return

        def arrive() -> None:
            self.sheet.go_to(position)
            then()

        self.stop = ""
        self._guarded(partial(self._take_typed, arrive))

    def click_mark(self, position: int, mark: Mark) -> None:
        kind = self.sheet.parts[position].kind
        skipped = self.sheet.parts[self.sheet.cursor : position] if self.saved is None else ()

        def put() -> None:
            self.sheet.put(kind.full_mark if mark == RIGHT else mark)
            # With the mouse, people click what was answered and pass over the rest.
            self.sheet.marks |= {part.key: BLANK for part in skipped if part.key not in self.sheet.marks}

        self.click(position, put)

    def click_partial_points(self, position: int) -> None:
        self.click(position, partial(setattr, self.sheet, "giving_points", True))

    def set_modes(self, *, totals_only: bool, typing_answers: bool) -> None:
        sheet = self.sheet

        def switch() -> None:
            sheet.as_total, sheet.typing_answers = totals_only or not sheet.parts, typing_answers
            sheet.go_to(min(sheet.cursor, sheet.end))

        self._guarded(partial(self._take_typed, switch))

    def record_no_paper(self, status: Status) -> None:
        """Absent, or sat out."""
        finish = partial(self._done, Paper(self.sheet.round.id, self.competitor.id, status))
        if self.changed or (self.saved and self.saved.status is not status):
            earlier = self.question
            self.question = Question(
                f"Record {self.competitor.name} as {status}?",
                "That replaces what is on screen.",
                (
                    Choice(YES, f"Yes, {status}", finish),
                    Choice(Key.ESCAPE, "No", partial(setattr, self, "question", earlier)),
                ),
            )
        else:
            finish()

    # Guards

    def _opening_question(self) -> Question | None:
        if self.saved is None:
            return None
        leave = Choice(Key.ESCAPE, "Leave it as it is", self._leave)
        unlock = partial(setattr, self, "reading", False)
        entered = f"Entered by {self.saved.entered}."
        if self.saved.status is Status.SAT_OUT:
            headline = f"{self.competitor.name} sits this round out"
            detail = "Look at the name and the round on the booklet."
            return Question(headline, detail, (Choice(YES, "Enter a paper anyway", unlock), leave))
        if self.saved.status is Status.TOTAL and self.sheet.parts:
            entered += " It is one total: + gives it marks, and F5 and then + corrects the total."
        if self.saved.checked:
            entered += f" Checked by {self.saved.checked}; a change clears the check."
        score = self.results.rounds[self.saved.round_id].scores[self.competitor.id]
        what = f"{show_points(score)} points" if self.saved.solved else self.saved.status
        return Question(
            f"This paper is already saved: {what}", entered, (Choice(YES, "Change it", unlock), leave)
        )

    def _take_typed(self, then: Callable[[], None]) -> None:
        """What is on screen is what is saved, so a mark being typed is taken before the cursor moves."""
        mark = self.sheet.typed_mark()

        def take() -> None:
            if mark is not None:
                self.sheet.put(mark)
            then()

        news = self._new_best(mark) if mark else ""
        if news:
            retype = Choice(Key.BACK, "Type it again", partial(self.sheet.go_to, self.sheet.cursor))
            detail = "It takes the top award, and can lower other papers' scores."
            self.question = Question(news, detail, (Choice(YES, "The value is right", take), retype))
        else:
            take()

    def _new_best(self, mark: Mark) -> str:
        part = self.sheet.parts[self.sheet.cursor]
        if not isinstance(part.kind, Ranked) or mark == self._saved_marks.get(part.key):
            return ""
        field = self.results.rounds[self.sheet.round.id].marks_seen(part, apart_from=self.competitor.id)
        if mark in field or part.kind.best_first(field + Counter([mark]))[:1] != [mark]:
            return ""
        before = part.kind.best_first(field)
        return f"{mark[1:]} is a new best for {part.title}" + (f" (it was {before[0][1:]})" if before else "")

    def _finish(self) -> None:
        sheet = self.sheet
        total = parse_points(sheet.typed) if sheet.typed else self.kept_total
        paper = Paper(sheet.round.id, self.competitor.id, Status.MARKED, dict(sheet.marks), total)
        if total is None:
            self._finish_without_total(paper)
        elif sheet.as_total:
            self._finish_as_total(replace(paper, status=Status.TOTAL, marks={}), total)
        elif total != sheet.sum:
            self._ask_about_difference(paper, total)
        elif self.total_required:
            self._confirm_total(paper)
        else:
            self._done(paper)

    def _finish_as_total(self, paper: Paper, total: Points) -> None:
        self.sheet.round.check_score(total)
        best = self.results.rounds[paper.round_id].best
        if doubt := doubt_about_total(self.sheet, total, best):
            back = Choice(Key.BACK, "No", partial(self.sheet.go_to, self.sheet.cursor))
            choices = Choice(YES, "Yes", partial(self._done, paper)), back
            self.question = Question(f"Save this paper as one total of {show_points(total)}?", doubt, choices)
        else:
            self._done(paper)

    def _confirm_total(self, paper: Paper) -> None:
        sheet = self.sheet
        if not (sheet.typed and could_be_marks(sheet, sheet.typed)):
            self._verify_ranked(paper)
            return
        self.question = Question(
            f"Is {sheet.typed} the total on the cover?",
            "After a slip, the same keys could be marks that landed in the total.",
            (
                Choice(YES, "Yes", partial(self._verify_ranked, paper)),
                Choice(Key.BACK, "No", partial(sheet.go_to, sheet.end)),
            ),
        )

    def _finish_without_total(self, paper: Paper) -> None:
        if self.sheet.as_total or self.total_required:
            raise Refusal("The total is missing. Type it from the booklet's cover, then press Enter.")
        if self.sheet.is_empty:
            raise Refusal("Nothing is marked on this paper. If it really is empty, type 0 as its total.")
        self._done(paper)

    def _ask_about_difference(self, paper: Paper, total: Points) -> None:
        sheet = self.sheet
        explanation = explain_difference(sheet, total)
        self.suspects, self.kept_total = explanation.suspects, total
        self.refused_keys += 1
        self.question = self._dispute = Question(
            f"Not saved: the marks add up to {show_points(sheet.sum)}, the cover says {show_points(total)}",
            explanation.text,
            (
                Choice("-", "Look at the marks", partial(sheet.go_to, min(self.suspects, default=0))),
                Choice("*", "Save anyway, flagged", partial(self._confirm_total, paper)),
                Choice(Key.BACK, "Type the total again", partial(sheet.go_to, sheet.end + 1)),
            ),
        )

    def _verify_ranked(self, paper: Paper) -> None:
        ranked = [part for part in self.sheet.parts if part.kind.depends_on_field and part.key in paper.marks]
        unproven = [part for part in ranked if paper.marks[part.key] != self._saved_marks.get(part.key)]
        if self.total_required and unproven:
            self.second_look = SecondLook(self.sheet, unproven)
            self._after_second_look = partial(self._done, paper)
        else:
            self._done(paper)

    def _look_again(self, look: SecondLook, key: Press) -> None:
        if key is Key.ESCAPE:
            self.second_look = None
            return
        look.press(key)
        if not look.waiting:
            self.second_look = None
            self._after_second_look()

    def _done(self, paper: Paper) -> None:
        self.finished = paper

    # When the paper could not be saved

    def save_failed(self, message: str) -> None:
        paper, self.finished = self.finished, None
        self.refused_keys += 1
        retry = Choice(YES, "Try again", partial(setattr, self, "finished", paper))
        self.question = Question(
            "Not saved", message, (retry, Choice(Key.BACK, "Back to the paper", _nothing))
        )

    def save_was_outdated(self, message: str, digest: str) -> None:
        paper, self.finished = self.finished, None

        def overwrite() -> None:
            self.seen, self.finished = digest, paper

        self.refused_keys += 1
        self.question = Question(
            "Not saved: this paper changed while it was open",
            message,
            (
                Choice("*", "Replace it with mine", overwrite),
                Choice(Key.ESCAPE, "Keep mine as a draft", self._leave),
            ),
        )
