"""How an event turns puzzle scores into standings, and how strictly it is marked."""

import re
from dataclasses import dataclass

from ..language import tr, tr_context, tr_count, translatable
from . import limits
from .points import ONE, Points, local_points
from .refusal import BadSetting, Refusal, not_one_of, quoted

SHARE_OF_BEST = "share-of-best"
SUM = "sum"
PLAY_OFF = "play-off"  # decides a rank as a tie-break does, but is set by hand
TIE_BREAKS = {
    "without-bonus": translatable("score without bonuses"),
    "last-round": translatable("last round"),
    "round-wins": translatable("most round wins"),
    "best-round": translatable("best single round"),
}


def tie_break_round(tie_break: str) -> int | None:
    """The position in "round:2"."""
    found = re.fullmatch("round:([0-9]{1,6})", tie_break)
    return int(found[1]) if found else None


def tie_break_name(tie_break: str) -> str:
    if tie_break == PLAY_OFF:
        return tr("play-off")
    if tie_break in TIE_BREAKS:
        return tr(TIE_BREAKS[tie_break])
    return tr("round {position}", position=tie_break_round(tie_break))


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
            raise not_one_of("scoring", self.scoring, SHARE_OF_BEST, SUM)
        if self.scale <= 0:
            raise BadSetting(
                "scale", tr("it cannot be {value}. Use more than 0.", value=local_points(self.scale))
            )
        if not 0 <= self.decimals <= 9:
            raise BadSetting(
                "decimals",
                tr("it cannot be {value}. Use {least} to {most}.", value=self.decimals, least=0, most=9),
            )
        most = limits.ROUNDS
        for key, count in ("rounds_each", self.rounds_each), ("best_rounds", self.best_rounds):
            if count is not None and not 1 <= count <= most:
                raise BadSetting(
                    key, tr("it cannot be {value}. Use 1 to {most}, or leave it out.", value=count, most=most)
                )
        if not 1 <= self.prize_places <= most:
            complaint = tr(
                "it cannot be {value}. Use {least} to {most}.", value=self.prize_places, least=1, most=most
            )
            raise BadSetting("prize_places", complaint)
        self._check_tie_breaks()

    def _check_tie_breaks(self) -> None:
        for at, tie_break in enumerate(self.tie_breaks):
            if tie_break not in TIE_BREAKS and tie_break_round(tie_break) is None:
                known = ", ".join([*TIE_BREAKS, "round:N"])
                raise BadSetting(
                    "tie_breaks",
                    tr("it cannot have {value}. Use any of: {known}.", value=quoted(tie_break), known=known),
                )
            if tie_break in self.tie_breaks[:at]:
                raise BadSetting(
                    "tie_breaks",
                    tr("it has {value} twice. Keep one.", value=quoted(tie_break_name(tie_break))),
                )

    def __str__(self) -> str:
        sentences = [self._scoring_in_words()]
        if self.best_rounds:
            sentences.append(
                tr_count("The best round counts.", "The best {n} rounds count.", self.best_rounds)
            )
        if self.tie_breaks:
            order = tr_context("between tie-breaks", ", then ").join(map(tie_break_name, self.tie_breaks))
            sentences.append(tr("Ties: {tie_breaks}.", tie_breaks=order))
        return " ".join(sentences)

    def _scoring_in_words(self) -> str:
        if self.scoring == SUM:
            return tr("The total is the sum of the puzzle scores.")
        scale = local_points(self.scale)
        if self.round_each_round:
            return tr_count(
                "Each round's best score is worth {scale}, and every other its share of that, rounded to {n} decimal.",
                "Each round's best score is worth {scale}, and every other its share of that, rounded to {n} decimals.",
                self.decimals,
                scale=scale,
            )
        return tr("Each round's best score is worth {scale}, and every other its share of that.", scale=scale)


PRESETS = {"24hpc": Rules(), "wpc": Rules(scoring=SUM), "gp": Rules(scoring=SUM, best_rounds=6)}


def preset(name: str) -> Rules:
    if name.lower() not in PRESETS:
        raise Refusal(
            tr("There is no preset {name}. Use one of: {known}.", name=quoted(name), known=", ".join(PRESETS))
        )
    return PRESETS[name.lower()]
