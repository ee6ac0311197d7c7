"""Scores far from a competitor's usual: often a booklet entered under the wrong number, or a lost digit."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

from ..domain.points import ONE, Points
from ..scoring.results import Results

_LEAST_PAPERS = 5  # in a round, before its median means anything
_LEAST_OTHER_ROUNDS = 3
_RATIO = 2
_GAP = 0.4  # of the round's best, so that 20 instead of 50 is no news


@dataclass(frozen=True, slots=True)
class Outlier:
    round_id: str
    entrant_id: str
    score: Points
    usual: Points


def outliers(results: Results) -> Iterator[Outlier]:
    """Measured against each round's median, which one wrong paper cannot move. A checked paper is believed."""
    middles, forms = {}, defaultdict[str, dict[str, float]](dict)
    for result in results.individual:
        scores = {who: result.scores[who] for who in result.ranks if who not in result.unfinished}
        if len(scores) >= _LEAST_PAPERS and (middle := median(scores.values())):
            middles[result.round.id] = middle
            for who, score in scores.items():
                forms[who][result.round.id] = score / middle
    for who, form in forms.items():
        if len(form) <= _LEAST_OTHER_ROUNDS:
            continue
        usual_form = median(form.values())
        for round_id in form:
            result = results.rounds[round_id]
            score, usual = result.scores[who], min(usual_form * middles[round_id], result.best)
            low, high = sorted((score, usual))
            if high >= _RATIO * low and high - low >= _GAP * result.best and who not in result.checked:
                yield Outlier(round_id, who, score, round(usual / ONE) * ONE)
