"""Entering one paper, with the guards that keep a slip of the hand from becoming a wrong score."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from ..domain.competitors import Competitor
from ..domain.marks import BLANK, RIGHT, Mark
from ..domain.papers import Judgement, Paper, Status, digest_of
from ..domain.refusal import Refusal
from ..domain.rounds import Round
from ..scoring.results import Results
from .draft import Draft
from .guards import new_best, opening_question, outdated_cover
from .key_router import KeyRouter, nothing
from .keys import Key, Press
from .mark_list import Attempt, MarkList, Wants
from .questions import YES, Choice, Question
from .total_checks import TotalChecks


class PaperEntry(KeyRouter):
    """Press keys until `finished` holds a paper to save, or `left` is set."""

    keeps_draft = True
    shows_minutes = True

    def __init__(self, results: Results, round_id: str, competitor: Competitor) -> None:
        super().__init__()
        self.results = results
        self.competitor = competitor
        self.saved = results.event.paper(round_id, competitor.id)
        self.seen = digest_of(self.saved)
        self.sheet = self._new_sheet(results.event.round(round_id), self._opening_marks())
        self._untouched = dict(self.sheet.marks)
        # A saved total, or one that did not match, stands until another is typed: Enter cannot skip the check.
        self.kept_total = self.saved.total if self.saved else None
        self.claim = self._saved_claim  # as saved, or as last typed
        self.suspects: tuple[int, ...] = ()
        self.dispute: Question | None = None  # about the total
        self.failure: Question | None = None  # about a save that may work another time
        self._place_failed = False  # it was the event's file or server, and not the paper
        self.finished: Paper | None = None
        self.confirms = False  # `finished` is the saved paper, found to be right
        self.left = False
        # For a paper that was opened without typing its number, all that is typed before the first other key.
        self._first_keys: str | None = None
        self.question = self._opening_question()
        self.reading = self.question is not None  # a saved paper is only shown until + is pressed

    def _new_sheet(self, round_: Round, marks: Mapping[str, Mark]) -> MarkList:
        return MarkList(round_, marks)

    def _opening_marks(self) -> dict[str, Mark]:
        return self.saved_marks

    @property
    def saved_marks(self) -> dict[str, Mark]:
        return dict(self.saved.marks) if self.saved else {}

    @property
    def _saved_claim(self) -> tuple[int, bool]:
        """The minutes left, and whether with a minor mistake."""
        return (self.saved.minutes_left, self.saved.minor_mistake) if self.saved else (0, False)

    @property
    def outdated_cover(self) -> str:
        return outdated_cover(self.saved, self.sheet.round) if self.saved else ""

    @property
    def total_required(self) -> bool:
        return self.results.event.rules.require_total

    @property
    def changed(self) -> bool:
        return (
            bool(self.sheet.typed) or self.sheet.marks != self._untouched or self.claim != self._saved_claim
        )

    def follow(self, results: Results) -> None:
        """Keep up with the event, whose list of puzzles may change while this paper is open."""
        self.results = results
        self.competitor = results.event.competitor(self.competitor.id)
        round_ = results.event.round(self.sheet.round.id)
        if round_ != self.sheet.round:
            self._restore(self.draft())
            if not self.reading:
                self.question, self.follow_up, self.suspects = None, None, ()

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
            "" if self.question and self.question is self.dispute else sheet.typed,
            *modes,
            self.kept_total,
            self.seen,
            *self.claim,
            {key: (each.mark, each.answers) for key, each in sheet.judged.items()},
            tuple(sheet.attempts),
            dict(sheet.keyed_after),
        )

    def _restore(self, draft: Draft) -> None:
        self.sheet = sheet = self._new_sheet(self.results.event.round(draft.round_id), draft.marks)
        self._untouched = self._new_sheet(sheet.round, self._opening_marks()).marks
        sheet.as_total |= draft.as_total
        sheet.typing_answers, self.kept_total = draft.typing_answers, draft.total
        self.claim = draft.minutes_left, draft.minor_mistake
        sheet.judged = {key: Judgement(mark, tuple(answers)) for key, (mark, answers) in draft.judged.items()}
        sheet.attempts, sheet.keyed_after = (
            [Attempt(*each) for each in draft.attempts],
            dict(draft.keyed_after),
        )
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
            "A correction of this paper is half entered" if self.saved else "This paper is half entered",
            "It is a draft, and counts for nothing until it is finished."
            + " Until then the saved paper stands." * bool(self.saved),
            (
                Choice(YES, "Go on with it", nothing),
                Choice("*", "Throw the draft away", start_again),
                Choice(Key.ESCAPE, "Leave it for later", self._leave),
            ),
        )

    # Keys

    def _after_step(self, *, refused: bool) -> None:
        if refused:
            self.sheet.typed = ""

    def watch_for_a_number(self) -> None:
        """After a click has opened the paper, the hand may still begin with the competitor's number."""
        self._first_keys = ""

    def _mark(self, key: Press) -> None:
        first_keys = self._first_keys
        self._first_keys = first_keys + key if first_keys is not None and isinstance(key, str) else None
        if key is Key.ENTER and first_keys and (numbered := self._competitor_numbered(first_keys)):
            self._ask_about_number(first_keys, numbered)
        else:
            self._take_key(key)

    def _competitor_numbered(self, keys: str) -> Competitor | None:
        return next((who for who in self.results.event.roster if str(who.number) == keys), None)

    def _ask_about_number(self, keys: str, numbered: Competitor) -> None:
        own = numbered in self.results.event.named_by(self.competitor.id)

        def forget_keys() -> None:
            for _ in keys:
                self.sheet.take_back()
            self.left = not own

        self.ask(
            f"Is {keys} the number of {numbered.name}?",
            f"The paper of {self.competitor} was open already, so those keys went into it.",
            Choice("*", "No: they belong on this paper", partial(self._take_key, Key.ENTER)),
            Choice(YES, "Yes: take them out" if own else "Yes: leave this paper", forget_keys),
            alarm=True,
        )

    def _take_key(self, key: Press) -> None:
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
            TotalChecks(self).begin()
        elif sheet.typed:
            self._take_typed(then=nothing)
        elif sheet.wants is Wants.ANSWER:
            sheet.put(sheet.marks.get(sheet.parts[sheet.cursor].key, BLANK))
        elif sheet.wants is Wants.POINTS:
            raise Refusal("No partial points were typed after *.")
        else:
            sheet.leave_rest_blank()

    def _unlock(self) -> None:
        self.reading = False

    def _leave(self) -> None:
        self.left = True

    # The mouse, and the function keys

    def click(self, position: int, then: Callable[[], None] = nothing) -> None:
        """Put the cursor there. A click is made with open eyes, so it also clears a stop."""
        if self.question is self.dispute:
            self.question = None
        if self.waiting or self.sheet.as_total:
            self.refused_keys += 1
            return

        def arrive() -> None:
            self.sheet.go_to(position)
            then()

        self.stop, self._first_keys = "", None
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
        finish = partial(self.done, Paper(self.sheet.round.id, self.competitor.id, status))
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
        return opening_question(self.results, self.sheet.round, self.competitor, self._unlock, self._leave)

    def _take_typed(self, then: Callable[[], None]) -> None:
        """What is on screen is what is saved, so a mark being typed is taken before the cursor moves."""
        mark = self.sheet.typed_mark()

        def take() -> None:
            if mark is not None:
                self.sheet.put(mark)
            then()

        news = new_best(self.results, self.sheet, self.competitor, mark) if mark else ""
        if news:
            retype = Choice(Key.BACK, "Type it again", partial(self.sheet.go_to, self.sheet.cursor))
            detail = "It takes the top award, and can lower other papers' scores."
            self.question = Question(news, detail, (Choice(YES, "The value is right", take), retype))
        else:
            take()

    def done(self, paper: Paper) -> None:
        self.finished, self.confirms, self.follow_up = paper, False, None

    def confirm(self) -> None:
        self.finished, self.confirms, self.follow_up = self.saved, True, None

    # When the paper could not be saved

    def save_failed(self, message: str, elsewhere: Callable[[], None] | None = None) -> None:
        paper, self.finished = self.finished, None
        retry = Choice(YES, "Try again", partial(setattr, self, "finished", paper))
        rescue = [Choice("*", "Save the event elsewhere", elsewhere)] if elsewhere else []
        self.ask(
            "Not saved", message, retry, *rescue, Choice(Key.BACK, "Back to the paper", nothing), alarm=True
        )
        self.failure, self._place_failed = self.question, elsewhere is not None

    def place_is_back(self) -> bool:
        """Whether this paper was waiting for that."""
        if not (self._place_failed and self.question and self.question is self.failure):
            return False
        back = "The event can be reached again. Press + to save this paper."
        self.question = self.failure = replace(self.question, detail=back)
        self._place_failed = False
        return True

    def save_was_outdated(self, message: str, digest: str, compare: Callable[[], None] = nothing) -> None:
        paper, self.finished = self.finished, None

        def overwrite() -> None:
            self.seen, self.finished = digest, paper

        def compare_again() -> None:
            self.question = question
            compare()

        self.ask(
            "Not saved: this paper changed while it was open",
            message,
            Choice(YES, "Compare them", compare_again),
            Choice("*", "Replace it with mine", overwrite),
            Choice(Key.ESCAPE, "Keep mine as a draft", self._leave),
            alarm=True,
        )
        question = self.question
