"""How an event turns puzzle scores into standings, and how strictly it is marked."""

import re
from dataclasses import dataclass

from . import limits
from .points import ONE, Points, show_points
from .refusal import BadSetting, Refusal, quoted

SHARE_OF_BEST = "share-of-best"
SUM = "sum"
TIE_BREAKS = {
    "without-bonus": "score without bonuses",
    "last-round": "last round",
    "round-wins": "most round wins",
    "best-round": "best single round",
}


def tie_break_round(tie_break: str) -> int | None:
    """The position in "round:2"."""
    found = re.fullmatch("round:([0-9]{1,6})", tie_break)
    return int(found[1]) if found else None


def tie_break_name(tie_break: str) -> str:
    return TIE_BREAKS.get(tie_break) or f"round {tie_break_round(tie_break)}"


@dataclass(frozen=True)
class Rules:
    scoring: str = SHARE_OF_BEST
    scale: Points = ONE
    decimals: int = 3
    rounds_each: int | None = None
    require_total: bool = False
    second_check: bool = False
    prize_places: int = 3
    round_each_round: bool = False
    best_rounds: int | None = None
    tie_breaks: tuple[str, ...] = ()
    best_of_country: bool = False
    official_podium: bool = False

    def __post_init__(self) -> None:
        if self.scoring not in (SHARE_OF_BEST, SUM):
            raise Refusal(f'scoring cannot be {quoted(self.scoring)}. Write "{SHARE_OF_BEST}" or "{SUM}".')
        if self.scale <= 0:
            raise BadSetting("scale", f"cannot be {show_points(self.scale)}. Use more than 0.")
        if not 0 <= self.decimals <= 9:
            raise BadSetting("decimals", f"cannot be {self.decimals}. Use 0 to 9.")
        for key in "rounds_each", "best_rounds", "prize_places":
            if (count := getattr(self, key)) is not None and not 1 <= count <= limits.ROUNDS:
                optional = ", or leave it out" * (key != "prize_places")
                raise BadSetting(key, f"cannot be {count}. Use 1 to {limits.ROUNDS}{optional}.")
        self._check_tie_breaks()

    def _check_tie_breaks(self) -> None:
        for at, tie_break in enumerate(self.tie_breaks):
            if tie_break not in TIE_BREAKS and tie_break_round(tie_break) is None:
                known = ", ".join([*TIE_BREAKS, "round:N"])
                raise Refusal(f"tie_breaks cannot have {quoted(tie_break)}. Use any of: {known}.")
            if tie_break in self.tie_breaks[:at]:
                raise BadSetting("tie_breaks", f"has {quoted(tie_break)} twice. Keep one.")

    def __str__(self) -> str:
        sentences = [self._scoring_in_words()]
        if self.best_rounds:
            sentences.append(
                f"The best {self.best_rounds} rounds count."
                if self.best_rounds > 1
                else "The best round counts."
            )
        if self.tie_breaks:
            sentences.append(f"Ties: {', then '.join(map(tie_break_name, self.tie_breaks))}.")
        return " ".join(sentences)

    def _scoring_in_words(self) -> str:
        if self.scoring == SUM:
            return "The total is the sum of the puzzle scores."
        rounded = f", rounded to {self.decimals} decimals" * self.round_each_round
        return f"Each round's best score is worth {show_points(self.scale)}, and every other its share of that{rounded}."


PRESETS = {"24hpc": Rules(), "wpc": Rules(scoring=SUM), "gp": Rules(scoring=SUM, best_rounds=6)}


def preset(name: str) -> Rules:
    if name.lower() not in PRESETS:
        raise Refusal(f"There is no preset {quoted(name)}. Use one of: {', '.join(PRESETS)}.")
    return PRESETS[name.lower()]
