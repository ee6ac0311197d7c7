"""The scoring engine against the second computation in `oracle.py`, under random combinations of every rule."""

import json
import random
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.domain.births import BirthCategory
from app.domain.bonus import Bonus
from app.domain.competitors import Competitor, Participation
from app.domain.finish import Finish
from app.domain.kinds import ShareOfBest
from app.domain.papers import Adjustment, Paper, Status
from app.domain.printouts import Request
from app.domain.rounds import Round
from app.domain.rules import PlayOffStarts
from app.reports.drawing.hall import hall_pages
from app.reports.site.pages import site_files
from app.review.explain_rank import why_this_rank
from app.review.tasks import tasks
from app.scoring.play_off import play_offs
from app.scoring.results import Results
from app.services import documents
from app.services.document_kinds import DOCUMENTS

from . import oracle, strategies
from .builders import changed, event_of, paper, pts, puzzle, ranked, with_totals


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


BONUSES = [
    None,
    Bonus(pts(5), pts(0.75)),
    Bonus(pts(10), by_the_second=True),
    Bonus(pts(7), pts(0.6), by_the_second=True),
    Bonus(pts(5), per_error=pts(4)),
    Bonus(by_place=(pts(10), pts(5))),
]
TIE_BREAKS = ["without-bonus", "round:1", "last-round", "round-wins", "best-round", "time-left"]
BY_BIRTH = (
    BirthCategory("Young", "2008-09-01"),
    BirthCategory("Middle", "2000", "2008"),
    BirthCategory("Old", "", "1999"),
)


def some_rules(chance):
    return {
        "scoring": chance.choice(["sum", "share-of-best"]),
        "scale": chance.choice([1000, 100_000]),
        "decimals": chance.randint(0, 2),
        "round_each_round": chance.random() < 0.3,
        "best_rounds": chance.choice([None, None, 1, 2]),
        "tie_breaks": tuple(chance.sample(TIE_BREAKS, chance.randint(0, 3))),
        "divisions": chance.choice([(), ("East", "West"), ("Young", "Middle", "Old")]),
        "birth_categories": BY_BIRTH,
        "team_best": chance.choice([None, 1, 2]),
        "team_tie_breaks": tuple(chance.sample(TIE_BREAKS, chance.randint(0, 2))),
        "play_off_starts": PlayOffStarts(chance.randint(2, 4), chance.choice([0, 100, 601])),
    }


def someone(chance, number):
    return Competitor(
        number,
        f"S{number}",
        team=chance.choice(["A", "B", "C", ""]),
        official=chance.random() < 0.8,
        categories=chance.choice([("East",), ("West",)] * 5 + [(), ("East", "West")]),
        participation=chance.choice([Participation.COMPETING] * 10 + list(Participation)),
        born=chance.choice(["", "1999-12-31", "2000", "2008", "2008-08-31", "2008-09-01", "2009", "2010"]),
    )


def some_round(chance, divisions, *, team=False):
    """Few points and values, so that ties are common."""
    kinds = [10, 10, 5, ranked(10, 5), ShareOfBest(pts(10), chance.choice(["lowest", "highest"]))]
    puzzles = [
        puzzle("Puzzle", *chance.sample(kinds, chance.choice([1, 1, 2]))) for _ in range(chance.randint(1, 3))
    ]
    return Round(
        "Round",
        tuple(puzzles),
        team=team,
        bonus=chance.choice(BONUSES),
        wrong_answer=pts(chance.choice([0, 0, -5])),
        best_puzzles=chance.choice([None, None, 1, 2]),
        only=() if team or not divisions or chance.random() < 0.6 else (chance.choice(divisions),),
    )


def some_paper(chance, round_, entrant_id):
    status = chance.choice([Status.MARKED] * 12 + list(Status))
    made = Paper(round_.id, entrant_id, status)
    if status is Status.MARKED:
        right = {
            part.key: chance.choice(["v2", "v3"]) if part.kind.depends_on_field else "r"
            for part in round_.parts
        }
        made = replace(
            made, marks={key: chance.choice([mark] * 5 + ["w", "b"]) for key, mark in right.items()}
        )
    if not made.solved:
        return made
    finish = Finish(chance.choice([0, 0, 0, 1, 60, 90, 90]), chance.random() < 0.3, chance.randint(0, 2))
    adjustment = Adjustment(pts(-5), "Late") if chance.random() < 0.05 else None
    total = pts(chance.choice([0, 10, 40])) if status is Status.TOTAL else None
    return replace(made, total=total, adjustment=adjustment).with_finish(finish)


def contest(seed):
    chance = random.Random(seed)
    rules = some_rules(chance)
    rounds = [
        some_round(chance, rules["divisions"], team=at > 0 and chance.random() < 0.3)
        for at in range(chance.randint(1, 4))
    ]
    event = event_of(*rounds, people=[someone(chance, n) for n in range(1, 11)], **rules)
    entrants = ((round_, id_) for round_ in rounds for id_ in event.of_any_division(round_))
    return event.with_papers(some_paper(chance, *each) for each in entrants if chance.random() < 0.9)


def assert_standings_agree(results):
    event, second = results.event, oracle.Oracle(results.event)
    overall, official = second.ranks_among(lambda _: True), second.ranks_among(lambda who: who.official)
    assert {s.competitor.id: (s.total, s.rank, s.official_rank, s.division) for s in results.standings} == {
        id_: (second.total(id_), overall.get(id_), official.get(id_), second.division(id_) or "")
        for id_ in event.competitors
    }
    divisions = [*event.rules.divisions, ""]
    order = [(divisions.index(s.division), s.rank or 99, s.competitor.number) for s in results.standings]
    assert order == sorted(order)
    return second


@settings(max_examples=300)
@given(events())
def test_every_kind_of_puzzle_scores_as_the_oracle_does(event):
    assert_standings_agree(Results(event))


@pytest.mark.parametrize("seeds", [range(start, start + 100) for start in range(0, 500, 100)], ids=str)
def test_any_mix_of_rules_gives_what_the_oracle_gives(seeds):
    for seed in seeds:
        results = Results(event := contest(seed))
        second = assert_standings_agree(results)
        teams = {id_: second.team_key(id_) for id_ in event.teams}
        assert {s.competitor.id: (s.total, s.rank) for s in results.team_standings} == {
            id_: (teams[id_][0], rank) for id_, rank in oracle.ranks(teams).items()
        }, seed
        delays = {f.standing.competitor.id: f.delay for each in play_offs(results) for f in each.finalists}
        assert delays == second.play_off(), seed
        for name in event.categories:
            wanted = second.ranks_among(
                lambda who, name=name, event=event: name in oracle.categories(event, who)
            )
            assert {s.competitor.id: s.rank for s in results.in_category(name) if s.rank} == wanted, seed


def test_results_that_follow_a_change_are_those_that_are_worked_out_afresh():
    for seed in range(150):
        chance, before = random.Random(seed), Results(contest(seed))
        event, _ = before.event, before.standings
        new_papers = event.with_papers([some_paper(chance, event.rounds[0], event.roster[0].id)])
        moved = changed(event, 2, categories=("West",), born="1980")
        for after in new_papers, moved:
            assert_standings_agree(Results(after, before))


def test_a_finishing_order_changes_neither_the_finalists_nor_their_starts():
    for seed in range(150):
        before = Results(contest(seed))
        starts = [
            [(f.standing.competitor.id, f.delay) for f in each.finalists]
            for each in play_offs(before)
            if not each.tied
        ]
        order = [
            id_ for finalists in starts for id_, _ in random.Random(seed).sample(finalists, len(finalists))
        ]
        after = Results(replace(before.event, play_off=tuple(order)))
        assert [
            [(f.standing.competitor.id, f.delay) for f in each.finalists]
            for each in play_offs(after)
            if not each.tied
        ] == starts
        for finalists in starts:
            ranks = [after.standing_of(id_).rank for id_ in order if id_ in dict(finalists)]
            assert ranks == sorted(set(ranks))


def test_every_document_and_working_can_be_made_under_any_mix_of_rules():
    for seed in range(40):
        results = Results(event := contest(seed))
        for kind in (kind for kind, document in DOCUMENTS.items() if not document.read and kind != "slips"):
            report = documents.of_results(results, Request(kind, event.rounds[-1].id))
            assert json.loads(report.as_json()).keys() >= {"rows"}
            assert report.as_text()
        for who in *event.roster, *event.teams.values():
            assert "Total" in [reason.heading for reason in why_this_rank(results, who.id)]
        assert all(task.text for task in tasks(results))
        assert len(dict(site_files(results, (), "now"))) > len(event.roster)
        assert all(page.lines for page in hall_pages(results))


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
