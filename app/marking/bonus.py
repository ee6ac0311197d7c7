"""The time bonus, asked for after the total, and only of a paper that can earn one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..domain.papers import Paper, Status
from ..domain.points import local_points
from ..domain.refusal import Refusal
from ..domain.rounds import Round
from ..domain.text import join_with_dots
from ..language import tr, tr_count
from ..scoring.rounds import Working, faulty_puzzles, working_alone
from .key_router import nothing
from .keys import DIGITS, Key, Press
from .mark_list import type_into_number
from .message import Message, MessageKind
from .open_paper import OpenPaper
from .questions import YES, Choice


class MinutesLeft:
    """The follow-up in which the minutes are typed."""

    asks_again = True

    def __init__(self, round_: Round, paper: Paper, then: Callable[[Paper], None]) -> None:
        self._round, self._paper, self._then = round_, paper, then
        self._typed = ""

    @property
    def message(self) -> Message:
        working = working_alone(self._round, replace(self._paper, minutes_left=int(self._typed or 0)))
        bonus = tr("a bonus of {points} points", points=local_points(working.bonus))
        return Message(
            tr("Full minutes left:   {typed}_", typed=self._typed),
            join_with_dots(bonus, forfeit_in_words(working)),
            ((Key.ENTER, tr("Save")), (Key.ESCAPE, tr("Back"))),
            MessageKind.QUESTION,
        )

    def press(self, key: Press) -> None:
        if key is Key.BACK:
            self._typed = self._typed[:-1]
        elif key is Key.ENTER and self._typed:
            minutes, self._typed = int(self._typed), ""
            self._round.check_minutes_left(minutes)
            self._then(replace(self._paper, minutes_left=minutes))
        elif isinstance(key, str) and key in DIGITS:
            self._typed = type_into_number(self._typed, key)
        else:
            raise Refusal(tr("Type the full minutes that were left, then press Enter."))


def forfeit_in_words(working: Working) -> str:
    if not working.forfeit:
        return ""
    return tr("the puzzle with the minor mistake loses its {points}", points=local_points(-working.forfeit))


def ask_about_bonus(entry: OpenPaper, paper: Paper, then: Callable[[Paper], None]) -> None:
    """`paper` has the minutes that were given before, and `then` gets it with those that stand."""
    round_ = entry.round
    without_bonus = replace(paper, minutes_left=0, minor_mistake=False)
    if paper.status is Status.TOTAL and round_.needs_bonus_for(paper.total or 0):
        then(without_bonus)  # the total includes it already
        return
    faulty = faulty_puzzles(round_, paper)
    mistakes_allowed = 1 if round_.bonus and round_.bonus.minor_mistake else 0
    if not round_.bonus or faulty is None or len(faulty) > mistakes_allowed:
        then(paper)
        return

    def type_minutes() -> None:
        entry.follow_up = MinutesLeft(round_, replace(paper, minor_mistake=bool(faulty)), then)

    choices = [
        Choice(YES, tr("Yes: type the minutes left"), type_minutes),
        # Not Enter, or a doubled one after the total would lose the bonus unnoticed.
        Choice("0", tr("No bonus"), partial(then, without_bonus)),
    ]
    if paper.minutes_left and entry.shows_saved_minutes:
        keep = tr_count("Keep {n} minute", "Keep {n} minutes", paper.minutes_left)
        choices.append(Choice(Key.ENTER, keep, partial(then, paper)))
    headline = (
        tr("Only {puzzle} is not right. A minor mistake, with time left?", puzzle=faulty[0].name)
        if faulty
        else tr("Every puzzle is right. Was it handed in early?")
    )
    entry.ask(headline, str(round_.bonus), *choices, Choice(Key.BACK, tr("Back"), nothing))
