"""What each key and click does to the open paper."""

from collections.abc import Callable
from functools import partial

from ..domain.competitors import Competitor
from ..domain.marks import BLANK, RIGHT, Mark
from ..domain.papers import Paper, Status
from ..domain.refusal import Refusal
from ..domain.start_numbers import digits_of
from ..language import tr
from ..scoring.results import Results
from .draft import draft_of, restore_draft
from .guards import new_best
from .key_router import nothing
from .keys import Key, Press
from .mark_list import Expecting
from .open_paper import OpenPaper
from .questions import YES, Choice
from .repair import ask_to_insert, ask_to_remove, can_shift
from .total_checks import TotalChecks

# The keypad has no arrows while it types digits.
_KEYPAD_ARROWS: dict[Press, Press] = {
    "+": Key.NEXT,
    "-": Key.PREVIOUS,
    Key.RIGHT: Key.NEXT,
    Key.LEFT: Key.PREVIOUS,
}
# Nor has it keys for shifting the marks, which are therefore * and then + or -.
_AFTER_A_STAR: dict[Press, Press] = {Key.NEXT: Key.INSERT_MARK, Key.PREVIOUS: Key.REMOVE_MARK}


class PaperEntry(OpenPaper):
    """The usual way to enter a paper: its marks in the booklet's order, then the total on its cover."""

    # Where a click opened the paper: the characters typed so far, until the first key of another sort.
    _possible_number: str | None = None

    def follow(self, results: Results) -> None:
        """Keep up with the event, whose list of puzzles may change while this paper is open."""
        self.results = results
        self.competitor = results.event.competitor(self.competitor.id)
        if results.event.round(self.round.id) != self.round:
            restore_draft(self, draft_of(self))
            if not self.read_only:
                self.question, self.follow_up, self.suspects = None, None, ()

    # Looking through a saved paper's solutions, while it is only shown

    @property
    def is_browsing(self) -> bool:
        return self.read_only and self.round.has_solutions and not (self.stop or self.mark_list.as_total)

    def press(self, key: Press) -> None:
        if self.is_browsing and key in (Key.NEXT, Key.PREVIOUS):
            self.click(self.mark_list.cursor + (1 if key is Key.NEXT else -1))
        else:
            super().press(key)

    # A competitor's number, typed out of habit into a paper that a click has opened already

    def watch_for_a_number(self) -> None:
        self._possible_number = ""

    def _press_on_paper(self, key: Press) -> None:
        typed = self._possible_number
        self._possible_number = typed + key if typed is not None and isinstance(key, str) else None
        if key is Key.ENTER and typed and (numbered := self._competitor_numbered(typed)):
            self._ask_about_number(typed, numbered)
        else:
            self._take_key(key)

    def _competitor_numbered(self, typed: str) -> Competitor | None:
        """Of several whose codes have these digits, this paper's own comes first."""
        found = [
            who
            for who in self.results.event.roster
            if typed in (who.start_number, digits_of(who.start_number))
        ]
        return min(found, key=lambda who: who != self.competitor, default=None)

    def _ask_about_number(self, typed: str, numbered: Competitor) -> None:
        is_this_paper = numbered in self.results.event.named_by(self.competitor.id)

        def take_keys_back() -> None:
            for _ in typed:
                self.mark_list.take_back()
            self.dismissed = not is_this_paper

        yes = tr("Yes: take them out") if is_this_paper else tr("Yes: leave this paper")
        self.ask(
            tr("Is {number} the number of {name}?", number=typed, name=numbered.name),
            tr("The paper of {who} was open already, so those keys went into it.", who=self.competitor),
            Choice("*", tr("No: they belong on this paper"), partial(self._take_key, Key.ENTER)),
            Choice(YES, yes, take_keys_back),
            alarm=True,
        )

    # Keys

    def _take_key(self, key: Press) -> None:
        mark_list = self.mark_list
        if mark_list.expecting is not Expecting.ANSWER or isinstance(key, Key):
            key = _KEYPAD_ARROWS.get(key, key)
        if mark_list.giving_points and can_shift(mark_list):
            key = _AFTER_A_STAR.get(key, key)
        if isinstance(key, str):
            mark_list.type(key)
            return
        cursor, end = mark_list.cursor, mark_list.end
        actions: dict[Key, Callable[[], None]] = {
            Key.ENTER: self._enter,
            Key.BACK: mark_list.take_back,
            Key.UNMARK: mark_list.unmark,
            Key.ESCAPE: self.dismiss,
            Key.NEXT: partial(self._move, cursor + 1 if cursor < end else cursor),
            Key.PREVIOUS: partial(self._move, min(cursor, end) - 1),
            Key.INSERT_MARK: partial(self._shift, ask_to_insert),
            Key.REMOVE_MARK: partial(self._shift, ask_to_remove),
            Key.FIRST: partial(self._move, 0),
            Key.LAST: partial(self._move, end),
        }
        actions[key]()

    def _after_step(self, *, refused: bool) -> None:
        if refused:
            self.mark_list.typed = ""

    def _shift(self, ask: Callable[[OpenPaper], None]) -> None:
        self.mark_list.giving_points = False
        ask(self)

    def _move(self, position: int) -> None:
        if not self.mark_list.as_total:
            self._take_typed(then=partial(self.mark_list.go_to, position))

    def _enter(self) -> None:
        mark_list = self.mark_list
        if mark_list.expecting is Expecting.TOTAL:
            TotalChecks(self).begin()
        elif mark_list.typed:
            self._take_typed(then=nothing)
        elif mark_list.expecting is Expecting.ANSWER:
            mark_list.put(mark_list.marks.get(mark_list.parts[mark_list.cursor].key, BLANK))
        elif mark_list.expecting is Expecting.POINTS:
            raise Refusal(tr("No partial points were typed after *."))
        else:
            mark_list.leave_rest_blank()

    def _take_typed(self, then: Callable[[], None]) -> None:
        """What is on screen is what is saved, so a mark being typed is taken before the cursor moves."""
        mark_list = self.mark_list
        mark = mark_list.typed_mark()

        def take() -> None:
            if mark is not None:
                mark_list.put(mark)
            then()

        if mark and (headline := new_best(self.results, mark_list, self.competitor, mark)):
            self.ask(
                headline,
                tr("It takes the top award, and can lower other papers' scores."),
                Choice(YES, tr("The value is right"), take),
                Choice(Key.BACK, tr("Type it again"), mark_list.clear_typed),
            )
        else:
            take()

    # Clicks

    def click(self, position: int, then: Callable[[], None] = nothing) -> None:
        """Put the cursor there. Whoever clicks is looking at the screen, so it also clears a stop."""
        if self.is_browsing and then is nothing:
            self.mark_list.go_to(min(position, self.mark_list.end - 1))
            return
        if self.is_asking(self.total_question):
            self.question = None
        if self.waiting or self.mark_list.as_total:
            self.refused_keys += 1
            return

        def arrive() -> None:
            self.mark_list.go_to(position)
            then()

        self.stop, self._possible_number = "", None
        self._guarded(partial(self._take_typed, arrive))

    def click_mark(self, position: int, mark: Mark) -> None:
        mark_list = self.mark_list
        skipped = mark_list.parts[mark_list.cursor : position] if self.saved is None else ()

        def put() -> None:
            mark_list.put(mark_list.parts[position].kind.full_mark if mark == RIGHT else mark)
            # With the mouse, people click what was answered and pass over the rest.
            mark_list.marks |= {part.key: BLANK for part in skipped if part.key not in mark_list.marks}

        self.click(position, put)

    def click_partial_points(self, position: int) -> None:
        self.click(position, self.mark_list.begin_partial_points)

    # Function keys

    def set_modes(self, *, totals_only: bool, typing_answers: bool) -> None:
        mark_list = self.mark_list

        def switch() -> None:
            mark_list.as_total, mark_list.typing_answers = totals_only or not mark_list.parts, typing_answers
            mark_list.go_to(min(mark_list.cursor, mark_list.end))

        self._guarded(partial(self._take_typed, switch))

    def record_no_paper(self, status: Status) -> None:
        """Absent, or sat out."""
        finish = partial(self.finish, Paper(self.round.id, self.competitor.id, status))
        if not self.changed and (self.saved is None or self.saved.status is status):
            finish()
            return
        name, interrupted = self.competitor.name, self.question

        def go_back() -> None:
            self.question = interrupted

        if status is Status.ABSENT:
            headline, yes = tr("Record {name} as absent?", name=name), tr("Yes, absent")
        else:
            headline, yes = tr("Record {name} as sat out?", name=name), tr("Yes, sat out")
        choices = Choice(YES, yes, finish), Choice(Key.ESCAPE, tr("No"), go_back)
        self.ask(headline, tr("That replaces what is on screen."), *choices)
