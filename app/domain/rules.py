"""How an event turns puzzle scores into standings, and how strictly it is marked."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from ..language import tr, tr_context, tr_count, translatable
from . import limits
from .births import Birth, BirthCategory
from .competitors import Competitor
from .finish import duration_text
from .points import ONE, Points, local_points
from .refusal import BadSetting, Refusal, check_optional_count, check_range, not_one_of, quoted
from .text import check_name

SHARE_OF_BEST = "share-of-best"
SUM = "sum"
PLAY_OFF = "play-off"  # decides a rank as a tie-break does, but is set by hand
TIME_LEFT = "time-left"
TIE_BREAKS = {
    "without-bonus": translatable("score without bonuses"),
    "last-round": translatable("last round"),
    "round-wins": translatable("most round wins"),
    "best-round": translatable("best single round"),
    TIME_LEFT: translatable("time left"),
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


def tie_breaks_in_words(tie_breaks: Iterable[str]) -> str:
    return tr_context("between tie-breaks", ", then ").join(map(tie_break_name, tie_breaks))


def _check_tie_breaks(key: str, tie_breaks: tuple[str, ...]) -> None:
    for tie_break in tie_breaks:
        if tie_break not in TIE_BREAKS and tie_break_round(tie_break) is None:
            known = ", ".join([*TIE_BREAKS, "round:N"])
            raise BadSetting(
                key, tr("it cannot have {value}. Use any of: {known}.", value=quoted(tie_break), known=known)
            )
    _check_each_once(key, list(map(tie_break_name, tie_breaks)))


def _check_each_once(key: str, names: Sequence[str]) -> None:
    for at, name in enumerate(names):
        if name.casefold() in map(str.casefold, names[:at]):
            raise BadSetting(key, tr("it has {value} twice. Keep one.", value=quoted(name)))


@dataclass(frozen=True)
class PlayOffStarts:
    """How many go into the play-off, and how long after the leader the last of them starts."""

    finalists: int
    longest_delay: int  # in seconds

    def __post_init__(self) -> None:
        check_range("finalists", self.finalists, 2, limits.FINALISTS)
        check_range("longest_delay", self.longest_delay, 0, limits.LONGEST_DELAY)

    def __str__(self) -> str:
        return tr(
            "The top {count} official competitors go into a play-off, in which the last starts {delay} after the leader.",
            count=self.finalists,
            delay=duration_text(self.longest_delay),
        )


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
    divisions: tuple[str, ...] = ()  # categories that compete apart
    birth_categories: tuple[BirthCategory, ...] = ()
    team_best: int | None = None  # how many of a team's members count
    team_tie_breaks: tuple[str, ...] = ()
    play_off_starts: PlayOffStarts | None = None

    def __post_init__(self) -> None:
        if self.scoring not in (SHARE_OF_BEST, SUM):
            raise not_one_of("scoring", self.scoring, SHARE_OF_BEST, SUM)
        if self.scale <= 0:
            raise BadSetting(
                "scale", tr("it cannot be {value}. Use more than 0.", value=local_points(self.scale))
            )
        check_range("decimals", self.decimals, 0, 9)
        check_optional_count("rounds_each", self.rounds_each, limits.ROUNDS)
        check_optional_count("best_rounds", self.best_rounds, limits.ROUNDS)
        check_optional_count("team_best", self.team_best, limits.COMPETITORS)
        check_range("prize_places", self.prize_places, 1, limits.ROUNDS)
        _check_tie_breaks("tie_breaks", self.tie_breaks)
        _check_tie_breaks("team_tie_breaks", self.team_tie_breaks)
        self._check_categories()

    def _check_categories(self) -> None:
        limits.check_count(len(self.divisions), limits.DIVISIONS, translatable("divisions"))
        limits.check_count(len(self.birth_categories), limits.BIRTH_CATEGORIES, translatable("categories"))
        for name in self.divisions:
            check_name(name, translatable("division"))
        _check_each_once("divisions", self.divisions)
        _check_each_once("categories", [category.name for category in self.birth_categories])

    @property
    def breaks_ties_by_time(self) -> bool:
        return TIME_LEFT in (*self.tie_breaks, *self.team_tie_breaks)

    @property
    def has_contest_rules(self) -> bool:
        """Any of those of school, national and crossword contests."""
        about_teams = self.team_best or self.team_tie_breaks
        about_categories = self.divisions or self.birth_categories
        return bool(about_categories or about_teams or self.play_off_starts or self.breaks_ties_by_time)

    def with_tie_breaks(self, change: Callable[[tuple[str, ...]], Iterable[str]]) -> "Rules":
        """With one change made to the competitors' list and to the teams'."""
        return replace(
            self,
            tie_breaks=tuple(change(self.tie_breaks)),
            team_tie_breaks=tuple(change(self.team_tie_breaks)),
        )

    # Categories and divisions

    @property
    def category_names(self) -> list[str]:
        """Those that the rules name, whether or not anyone is in them."""
        return [*self.divisions, *(category.name for category in self.birth_categories)]

    def categories_by_birth(self, birth: Birth) -> list[str]:
        return [category.name for category in self.birth_categories if category.includes(birth)]

    def categories_of(self, who: Competitor) -> tuple[str, ...]:
        """Those that they were put into, and those that their birth gives."""
        if not self.birth_categories:
            return who.categories
        own = {name.casefold() for name in who.categories}
        return *who.categories, *(
            name for name in self.categories_by_birth(who.born) if name.casefold() not in own
        )

    def division_named(self, name: str) -> str:
        """In the rules' own spelling. Empty if it is no division."""
        return next((each for each in self.divisions if each.casefold() == name.casefold()), "")

    def divisions_of(self, who: Competitor) -> list[str]:
        """It should be exactly one."""
        own = {name.casefold() for name in self.categories_of(who)}
        return [name for name in self.divisions if name.casefold() in own]

    def division_of(self, who: Competitor) -> str:
        """Empty for someone who is in none or in several, and so cannot be ranked yet."""
        found = self.divisions_of(who)
        return found[0] if len(found) == 1 else ""

    # In words

    def __str__(self) -> str:
        sentences = [tr("Each division competes apart.")] if self.divisions else []
        sentences.append(self._scoring_in_words())
        if self.best_rounds:
            sentences.append(
                tr_count("The best round counts.", "The best {n} rounds count.", self.best_rounds)
            )
        if self.tie_breaks:
            sentences.append(tr("Ties: {tie_breaks}.", tie_breaks=tie_breaks_in_words(self.tie_breaks)))
        return " ".join(sentences)

    @property
    def about_teams(self) -> str:
        """Empty where every member counts and ties stand."""
        sentences = []
        if self.team_best:
            sentences.append(
                tr_count("A team's best member counts.", "A team's best {n} members count.", self.team_best)
            )
        if self.team_tie_breaks:
            order = tie_breaks_in_words(self.team_tie_breaks)
            sentences.append(tr("Ties between teams: {tie_breaks}.", tie_breaks=order))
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
