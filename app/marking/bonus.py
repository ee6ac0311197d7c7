"""The time left, asked for after the total, and only of a paper for which it can make a difference."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from ..domain.finish import Finish
from ..domain.papers import Paper, Status
from ..domain.points import local_points
from ..domain.refusal import Refusal
from ..domain.rounds import Puzzle, Round
from ..domain.text import join_with_dots
from ..language import tr, tr_count
from ..scoring.rounds import Working, faulty_puzzles
from .key_router import nothing
from .keys import DIGITS, Key, Press
from .mark_list import type_into_number
from .message import Message, MessageKind
from .open_paper import OpenPaper
from .questions import YES, Choice

_TIME_SIGNS = ".,:"  # a keypad has one of the first two


class _Figure(ABC):
    """A follow-up in which one figure of the paper's finish is typed, beside the bonus that it would give."""

    asks_again = True

    def __init__(self, entry: OpenPaper, paper: Paper, then: Callable[[Paper], None]) -> None:
        self._entry, self._paper, self._then = entry, paper, then
        self._typed = ""

    @abstractmethod
    def _headline(self) -> str: ...

    @abstractmethod
    def _advice(self) -> str:
        """After a key that does not belong."""

    @abstractmethod
    def _finish(self, typed: str) -> Finish:
        """From what may be only half typed."""

    def _is_complete(self) -> bool:
        return bool(self._typed)

    def _with(self, character: str) -> str:
        if character not in DIGITS:
            raise Refusal(self._advice())
        return type_into_number(self._typed, character)

    @property
    def message(self) -> Message:
        paper, field = self._paper.with_finish(self._finish(self._typed)), self._entry.field
        working = field.with_pile({**field.pile, paper.entrant_id: paper}).working(paper)
        bonus = tr("a bonus of {points} points", points=local_points(working.bonus))
        return Message(
            self._headline(),
            join_with_dots(
                self._hint(),
                bonus if self._typed and self._entry.round.bonus else "",
                forfeit_in_words(working),
            ),
            ((Key.ENTER, self._what_enter_does()), (Key.ESCAPE, tr("Back"))),
            MessageKind.QUESTION,
        )

    def _hint(self) -> str:
        return ""

    def _what_enter_does(self) -> str:
        return tr("Go on") if _has_errors_to_count(self._entry.round, self._paper) else tr("Save")

    def press(self, key: Press) -> None:
        if key is Key.BACK:
            self._typed = self._typed[:-1]
        elif key is Key.ENTER and self._is_complete():
            finish, self._typed = self._finish(self._typed), ""
            self._entry.results.event.check_finish(self._entry.round, finish)
            self._then(self._paper.with_finish(finish))
        elif isinstance(key, str):
            self._typed = self._with(key)
        else:
            raise Refusal(self._advice())


class MinutesLeft(_Figure):
    def _headline(self) -> str:
        return tr("Full minutes left:   {typed}_", typed=self._typed)

    def _advice(self) -> str:
        return tr("Type the full minutes that were left, then press Enter.")

    def _finish(self, typed: str) -> Finish:
        return self._paper.finish._replace(time_left=60 * int(typed or 0))


class TimeLeft(_Figure):
    """It takes the point and both digits of the seconds, or a dropped key would make 73 minutes of 7.30."""

    def _headline(self) -> str:
        return tr("Time left:   {typed}_", typed=self._typed)

    def _hint(self) -> str:
        return tr("Type 7.30 for 7 minutes 30 seconds")

    def _advice(self) -> str:
        return tr(
            "Type the minutes, a point and two digits of seconds, such as 7.30 or 12.00, then press Enter."
        )

    def _is_complete(self) -> bool:
        return len(self._typed.partition(":")[2]) == 2

    def _with(self, character: str) -> str:
        typed = f"{self._typed or 0}:" if character in _TIME_SIGNS else self._typed + character
        if not re.fullmatch(r"[0-9]{1,3}(:([0-5][0-9]?)?)?", typed):
            raise Refusal(self._advice())
        return typed

    def _finish(self, typed: str) -> Finish:
        minutes, _, seconds = typed.partition(":")
        return self._paper.finish._replace(time_left=60 * int(minutes or 0) + int(seconds.ljust(2, "0")))


class Errors(_Figure):
    def _headline(self) -> str:
        return tr("Errors:   {typed}_", typed=self._typed)

    def _advice(self) -> str:
        return tr("Type the number of errors, then press Enter.")

    def _what_enter_does(self) -> str:
        return tr("Save")

    def _finish(self, typed: str) -> Finish:
        return self._paper.finish._replace(errors=int(typed or 0))


def _has_errors_to_count(round_: Round, paper: Paper) -> bool:
    return round_.counts_errors and faulty_puzzles(round_, paper) != []


def forfeit_in_words(working: Working) -> str:
    if not working.forfeit:
        return ""
    return tr("the puzzle with the minor mistake loses its {points}", points=local_points(-working.forfeit))


def _ask_for_errors(entry: OpenPaper, then: Callable[[Paper], None], timed: Paper) -> None:
    if timed.time_left and _has_errors_to_count(entry.round, timed):
        entry.follow_up = Errors(entry, timed, then)
    else:
        then(timed)


def _ask_for_time(entry: OpenPaper, paper: Paper, then: Callable[[Paper], None]) -> None:
    figure = TimeLeft if entry.results.event.counts_seconds(entry.round) else MinutesLeft
    entry.follow_up = figure(entry, paper, partial(_ask_for_errors, entry, then))


def _choice_to_keep(entry: OpenPaper, paper: Paper, then: Callable[[Paper], None]) -> Choice:
    """A correction keeps the time, but the errors were counted on the old marks."""
    saved = entry.saved
    if entry.round.counts_errors and saved and (saved.marks, saved.total) != (paper.marks, paper.total):
        timed = paper.with_finish(paper.finish._replace(errors=0))
        return Choice(Key.ENTER, _keep(timed), partial(_ask_for_errors, entry, then, timed))
    return Choice(Key.ENTER, _keep(paper), partial(then, paper))


def ask_about_bonus(entry: OpenPaper, paper: Paper, then: Callable[[Paper], None]) -> None:
    """`paper` has the finish that was given before, and `then` gets it with the one that stands."""
    round_, event, rule = entry.round, entry.results.event, entry.round.bonus
    at_the_bell = paper.with_finish(Finish())
    if paper.status is Status.TOTAL and round_.needs_bonus_for(paper.total or 0):
        then(at_the_bell)  # the total includes the bonus already
        return
    faulty, breaks_ties = faulty_puzzles(round_, paper), event.rules.breaks_ties_by_time
    minor = faulty[0] if rule and rule.minor_mistake and faulty and len(faulty) == 1 else None
    can_earn_a_bonus = round_.counts_errors or minor or (rule and faulty == [])
    if not (breaks_ties or can_earn_a_bonus):
        then(paper)
        return

    def type_time(*, minor_mistake: bool) -> Callable[[], None]:
        return partial(_ask_for_time, entry, paper.with_finish(Finish(minor_mistake=minor_mistake)), then)

    yes = tr("Yes: type the time left") if event.counts_seconds(round_) else tr("Yes: type the minutes left")
    choices = [Choice(YES, yes, type_time(minor_mistake=bool(minor)))]
    if minor and breaks_ties:
        choices.append(Choice("*", tr("Time left, but not minor"), type_time(minor_mistake=False)))
    # Not Enter, or a doubled one after the total would lose the time unnoticed.
    choices.append(
        Choice("0", tr("No time left") if breaks_ties else tr("No bonus"), partial(then, at_the_bell))
    )
    if paper.time_left and entry.shows_saved_time:
        choices.append(_choice_to_keep(entry, paper, then))
    detail = str(rule) if can_earn_a_bonus else tr("The time left breaks ties.")
    entry.ask(_headline(faulty, minor), detail, *choices, Choice(Key.BACK, tr("Back"), nothing))


def _keep(paper: Paper) -> str:
    if paper.extra_seconds or paper.errors:
        return tr("Keep {time_left}", time_left=paper.handed_in)
    return tr_count("Keep {n} minute", "Keep {n} minutes", paper.minutes_left)


def _headline(faulty: list[Puzzle] | None, minor: Puzzle | None) -> str:
    if minor:
        return tr("Only {puzzle} is not right. A minor mistake, with time left?", puzzle=minor.name)
    return (
        tr("Every puzzle is right. Was it handed in early?")
        if faulty == []
        else tr("Was it handed in early?")
    )
