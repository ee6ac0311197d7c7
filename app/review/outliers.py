"""Scores that are far from the competitor's other rounds, and that a lost or extra digit or two swapped papers explain."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from statistics import median, quantiles

from ..domain.points import ONE, Points
from ..scoring.results import Results
from ..scoring.rounds import RoundResult

_LEAST_PAPERS = 5  # in a round, before its scale means anything
_LEAST_OTHER_ROUNDS = 3
# High scores vary by more points than low ones. Raised to this power, they vary about alike.
_POWER = 0.6
_LEAST_SPREAD = 0.1  # a small field can agree with its form by chance
_LEAST_DEVIATION = 2  # in spreads
# Among so many possible partners one often fits by chance, so a swap needs stronger evidence than a digit.
_WEIGHT_OF_A_SWAP = 0.3
_LEAST_SUSPICION = 11  # docs/figures.md says what this catches and how often it is wrong


class Cause(Enum):
    LOST_DIGIT = auto()
    EXTRA_DIGIT = auto()
    SWAP = auto()


@dataclass(frozen=True, slots=True)
class Outlier:
    round_id: str
    entrant_id: str
    score: Points
    usual: Points
    cause: Cause
    suspicion: float
    swapped_with: str = ""


def outliers(results: Results) -> list[Outlier]:
    """The most suspicious first. A checked paper is believed."""
    rounds = [_RoundLevels(each) for result in results.individual for each in result.by_division.values()]
    forms: dict[str, dict[str, float]] = defaultdict(dict)
    for round_ in rounds:
        for who, level in round_.levels.items():
            forms[who][round_.id] = level
    found = [odd for round_ in rounds for odd in round_.outliers(forms)]
    return sorted(found, key=lambda odd: -odd.suspicion)


class _RoundLevels:
    """A level is a score on a scale that is common to all rounds. Medians and quartiles keep one wrong paper from moving it."""

    def __init__(self, result: RoundResult) -> None:
        self.id, self._checked = result.round.id, result.checked
        self._scores = {who: result.scores[who] for who in result.ranks if who not in result.unfinished}
        # A 0 often stands for a round that was not attempted, which says nothing of anyone's form.
        scored = {who: score for who, score in self._scores.items() if score}
        self._scale = quantiles(scored.values(), n=4)[2] if len(scored) >= _LEAST_PAPERS else 0.0
        self.levels = {who: self._level(score) for who, score in scored.items()} if self._scale else {}
        self._expected: dict[str, float] = {}
        self._spread = _LEAST_SPREAD

    def _level(self, score: Points) -> float:
        return float((score / self._scale) ** _POWER)

    def _expect(self, forms: Mapping[str, Mapping[str, float]]) -> None:
        elsewhere = {
            who: [level for id_, level in forms.get(who, {}).items() if id_ != self.id]
            for who in self._scores
        }
        form = {
            who: median(levels) for who, levels in elsewhere.items() if len(levels) >= _LEAST_OTHER_ROUNDS
        }
        gaps = [self.levels[who] - form[who] for who in form if who in self.levels]
        if len(gaps) >= _LEAST_PAPERS:
            middle = median(gaps)
            self._expected = {who: max(0, level + middle) for who, level in form.items()}
            # For a bell curve, 1.48 times the median deviation is the standard deviation.
            self._spread = max(_LEAST_SPREAD, 1.48 * median(abs(gap - middle) for gap in gaps))

    def _surprise(self, who: str, score: Points) -> float:
        """The squared distance from what was expected of them, in spreads."""
        return ((self._level(score) - self._expected[who]) / self._spread) ** 2

    def _gain(self, who: str, instead: Points) -> float:
        return self._surprise(who, self._scores[who]) - self._surprise(who, instead)

    def outliers(self, forms: Mapping[str, Mapping[str, float]]) -> Iterator[Outlier]:
        self._expect(forms)
        far_off = [
            who
            for who in self._expected
            if who not in self._checked and self._surprise(who, self._scores[who]) >= _LEAST_DEVIATION**2
        ]
        too_high = [who for who in far_off if self._level(self._scores[who]) > self._expected[who]]
        too_low = [who for who in far_off if who not in too_high]
        for who in far_off:
            explanations = self._explanations(who, too_low if who in too_high else too_high)
            suspicion, cause, partner = max(
                explanations, key=lambda each: each[0], default=(0, Cause.SWAP, "")
            )
            if suspicion >= _LEAST_SUSPICION:
                usual = round(self._scale * self._expected[who] ** (1 / _POWER) / ONE) * ONE
                yield Outlier(self.id, who, self._scores[who], usual, cause, suspicion, partner)

    def _explanations(self, who: str, partners: list[str]) -> Iterator[tuple[float, Cause, str]]:
        score = self._scores[who]
        if score:
            yield self._gain(who, score * 10 + 5 * ONE), Cause.LOST_DIGIT, ""
            yield self._gain(who, score // 10), Cause.EXTRA_DIGIT, ""
        for other in partners:
            both = self._gain(who, self._scores[other]) + self._gain(other, score)
            yield both * _WEIGHT_OF_A_SWAP, Cause.SWAP, other
