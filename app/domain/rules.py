"""How an event turns puzzle scores into standings, and how strictly it is marked."""

from dataclasses import dataclass

from . import limits
from .points import ONE, Points, show_points
from .refusal import Refusal, quoted

SHARE_OF_BEST = "share-of-best"
SUM = "sum"


@dataclass(frozen=True)
class Rules:
    scoring: str = SHARE_OF_BEST
    scale: Points = ONE
    decimals: int = 3
    rounds_each: int | None = None
    require_total: bool = False

    def __post_init__(self) -> None:
        if self.scoring not in (SHARE_OF_BEST, SUM):
            raise Refusal(f'scoring cannot be {quoted(self.scoring)}. Write "{SHARE_OF_BEST}" or "{SUM}".')
        if self.scale <= 0:
            raise Refusal(f"scale cannot be {show_points(self.scale)}. Use more than 0.")
        if not 0 <= self.decimals <= 9:
            raise Refusal(f"decimals cannot be {self.decimals}. Use 0 to 9.")
        if self.rounds_each is not None and not 1 <= self.rounds_each <= limits.ROUNDS:
            raise Refusal(
                f"rounds_each cannot be {self.rounds_each}. Use 1 to {limits.ROUNDS}, or leave it out."
            )

    def __str__(self) -> str:
        if self.scoring == SUM:
            return "The total is the sum of the puzzle scores."
        return (
            f"Each round's best score is worth {show_points(self.scale)}, and every other its share of that."
        )


PRESETS = {"24hpc": Rules(), "wpc": Rules(scoring=SUM)}


def preset(name: str) -> Rules:
    if name not in PRESETS:
        raise Refusal(f"There is no preset {quoted(name)}. Use one of: {', '.join(PRESETS)}.")
    return PRESETS[name]
