"""The time bonus, asked for after the total, and only of a paper that can earn one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..domain.papers import Paper, Status
from ..domain.refusal import Refusal, counted
from ..domain.rounds import Round
from ..scoring.rounds import Working, faulty_puzzles, working_alone
from .key_router import KeyRouter, nothing
from .keys import DIGITS, Key, Press
from .mark_list import type_into_number
from .questions import YES, Choice


class MinutesLeft:
    asks_again = True

    def __init__(self, round_: Round, paper: Paper, then: Callable[[Paper], None]) -> None:
        self._round, self._paper, self._then = round_, paper, then
        self.typed = ""

    @property
    def working(self) -> Working:
        return working_alone(self._round, replace(self._paper, minutes_left=int(self.typed or 0)))

    def press(self, key: Press) -> None:
        if key is Key.BACK:
            self.typed = self.typed[:-1]
        elif key is Key.ENTER and self.typed:
            minutes, self.typed = int(self.typed), ""
            self._round.check_minutes_left(minutes)
            self._then(replace(self._paper, minutes_left=minutes))
        elif isinstance(key, str) and key in DIGITS:
            self.typed = type_into_number(self.typed, key)
        else:
            raise Refusal("Type the full minutes that were left, then press Enter.")


def ask_about_bonus(
    router: KeyRouter, round_: Round, paper: Paper, then: Callable[[Paper], None], *, may_keep: bool
) -> None:
    """`paper` has the minutes that were given before."""
    unclaimed = replace(paper, minutes_left=0, minor_mistake=False)
    if paper.status is Status.TOTAL and round_.needs_bonus_for(paper.total or 0):
        then(unclaimed)
        return
    faulty = faulty_puzzles(round_, paper)
    if not round_.bonus or faulty is None or len(faulty) > bool(round_.bonus.minor_mistake):
        then(paper)
        return

    def type_minutes() -> None:
        router.follow_up = MinutesLeft(round_, replace(paper, minor_mistake=bool(faulty)), then)

    # Not Enter, or a doubled one after the total would lose the bonus unnoticed.
    none = Choice("0", "No bonus", partial(then, unclaimed))
    keep = Choice(Key.ENTER, f"Keep {counted(paper.minutes_left, 'minute')}", partial(then, paper))
    choices = [none, *[keep] * bool(paper.minutes_left and may_keep), Choice(Key.BACK, "Back", nothing)]
    headline = (
        f"Only {faulty[0].name} is not right. A minor mistake, with time left?"
        if faulty
        else "Every puzzle is right. Was it handed in early?"
    )
    router.ask(headline, str(round_.bonus), Choice(YES, "Yes: type the minutes left", type_minutes), *choices)
