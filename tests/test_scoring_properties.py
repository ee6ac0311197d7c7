"""The scoring engine against a second computation that is as plain and slow as it can be."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from app.domain.competitors import Participation
from app.domain.kinds import Items, Ranked
from app.domain.papers import Status
from app.domain.rounds import Round
from app.scoring.results import Results

from . import strategies
from .builders import changed, event_of, paper, with_totals


def naive_answer_is_right(answer, key):
    answer, key = (text.upper().replace(",", " ").split() for text in (answer, key))
    return answer == key or ((len(answer) == 1 or len(key) == 1) and "".join(answer) == "".join(key))


def naive_points(kind, mark, field):
    if mark in (None, "w", "b"):
        return 0
    if isinstance(kind, Ranked):
        values = [Fraction(other[1:]) for other in field or () if other and other[0] == "v"]
        mine = Fraction(mark[1:])
        better = [v for v in values if (v < mine if kind.best == "lowest" else v > mine)]
        place = len(better) if kind.ties == "skip" else len(set(better))
        return kind.awards[place] if field is not None and place < len(kind.awards) else 0
    if isinstance(kind, Items):
        found = int(mark[1:])
        earned = sum(kind.each if item < found else kind.miss for item in range(kind.items))
        return kind.all if kind.all and found == kind.items else max(earned, 0)
    if mark[0] == "a":
        return kind.points if any(naive_answer_is_right(mark[1:], key) for key in kind.answers) else 0
    return kind.points if mark == "r" else Fraction(mark[1:]) * 1000


def naive_totals(event):
    totals = {c.id: Fraction(0) for c in event.roster}
    for round_ in event.rounds:
        papers = list(event.pile(round_.id).values())
        fair = [p for p in papers if not event.competitors[p.entrant_id].disqualified]

        def score(p, round_=round_, fair=fair):
            if p.status is Status.TOTAL:
                return p.total
            fields = {x.key: [o.marks.get(x.key) for o in fair] if p in fair else None for x in round_.parts}
            return sum(naive_points(x.kind, p.marks.get(x.key), fields[x.key]) for x in round_.parts)

        best = max(map(score, fair), default=0)
        for each in papers:
            totals[each.entrant_id] += Fraction(score(each)) / best if best else 0
    return totals


@st.composite
def events(draw):
    event = event_of(
        *draw(st.lists(strategies.rounds(most=4), min_size=1, max_size=3)), people=draw(st.integers(1, 6))
    )
    if draw(st.booleans()):
        event = changed(event, 1, participation=Participation.DISQUALIFIED)
    for position, round_ in enumerate(event.rounds, 1):
        for competitor in event.roster:
            status = draw(st.sampled_from([Status.MARKED] * 5 + [*Status, None]))
            marks = [
                draw(strategies.marks_for(p.kind) | st.none())
                for p in round_.parts
                if status is Status.MARKED
            ]
            total = draw(st.integers(0, 20)) if status is Status.TOTAL else None
            if status:
                made = paper(event, competitor.number, marks, round_=position, total=total, status=status)
                event = event.with_papers([made])
    return event


@settings(max_examples=300)
@given(events())
def test_totals_and_ranks_equal_the_naive_computation(event):
    totals = naive_totals(event)
    field = [totals[c.id] for c in event.roster if not c.disqualified]
    wanted = {
        c.id: (totals[c.id], None if c.disqualified else 1 + sum(other > totals[c.id] for other in field))
        for c in event.roster
    }
    standings = Results(event).standings
    assert {s.competitor.id: (s.total, s.rank) for s in standings} == wanted
    order = [(s.rank or 99, s.competitor.number) for s in standings]
    assert order == sorted(order)


@settings(max_examples=300)
@given(st.lists(st.integers(49_900, 50_200), min_size=2, max_size=8))
def test_shown_totals_are_true_roundings_in_the_true_order(close_scores):
    event = with_totals(event_of(Round("R"), people=len(close_scores) + 1), [100_000, *close_scores])
    standings = Results(event).standings
    for standing in standings:
        shown, exact = (
            Decimal(standing.shown_total),
            Decimal(standing.total.numerator) / standing.total.denominator,
        )
        assert shown == exact.quantize(shown, ROUND_HALF_UP)
    for one, other in combinations(standings, 2):
        assert (Decimal(one.shown_total) > Decimal(other.shown_total)) == (one.total > other.total)
