from collections import Counter
from fractions import Fraction

import pytest

from app.domain.competitors import Participation
from app.domain.kinds import AnswerKey, Items, Judged, Ranked, Whole
from app.domain.papers import Status
from app.domain.points import parse_points, show_points
from app.domain.refusal import Refusal
from app.domain.rounds import Round
from app.reports.round import round_table
from app.reports.standings import standings_table
from app.scoring.results import Results

from .builders import changed, event_of, paper, pts, puzzle, ranked, scores, ticks, with_totals


def totals_event(*rounds, **rules):
    event = event_of(*(Round(f"Round {n}") for n in range(len(rounds))), people=len(rounds[0]), **rules)
    return with_totals(event, *rounds)


def standings(event):
    return [(s.rank, s.competitor.number, s.shown_total) for s in Results(event).standings]


def test_each_paper_is_worth_its_share_of_the_best():
    assert standings(totals_event([320, 800, 780])) == [(1, 2, "1.000"), (2, 3, "0.975"), (3, 1, "0.400")]


def test_equal_totals_share_a_rank_and_the_next_is_skipped():
    assert [row[:2] for row in standings(totals_event([5, 9, 7, 7]))] == [(1, 2), (2, 3), (2, 4), (4, 1)]


def test_a_tie_that_floating_point_would_split_stays_a_tie():
    rows = standings(totals_event([1000, 100, 300], [1000, 200, 0]))
    assert rows[1:] == [(2, 2, "0.300"), (2, 3, "0.300")]


def test_totals_are_rounded_half_up_only_to_be_shown():
    results = Results(totals_event([640, 40]))
    assert (results.standings[1].total, results.standings[1].shown_total) == (Fraction(1, 16), "0.063")


def test_only_totals_that_would_look_alike_show_more_decimals():
    rows = standings(totals_event([10000, 5001, 5000, 3000]))
    assert [total for *_, total in rows] == ["1.000", "0.5001", "0.5000", "0.300"]


def test_a_round_whose_best_is_zero_gives_everyone_zero():
    assert standings(totals_event([0, 0, None])) == [(1, 1, "0.000"), (1, 2, "0.000"), (1, 3, "0.000")]


def test_a_plain_sum_shows_exactly():
    assert standings(totals_event([976.5, 10], [1, None], scoring="sum")) == [(1, 1, "977.5"), (2, 2, "10")]


def test_the_disqualified_have_no_rank_and_set_no_best_score():
    event = changed(totals_event([900, 600, 300]), 1, participation=Participation.DISQUALIFIED)
    assert [row[:2] for row in standings(event)] == [(1, 2), (2, 3), (None, 1)]
    assert standings(event)[0][2] == "1.000"


def test_the_disqualified_take_no_award():
    event = event_of(Round("R", (puzzle("Fewest", ranked(14, 11)),)))
    event = event.with_papers([paper(event, 1, ["v3"]), paper(event, 2, ["v3"]), paper(event, 3, ["v5"])])
    assert scores(changed(event, 1, participation=Participation.DISQUALIFIED)) == {1: "0", 2: "14", 3: "11"}


def test_someone_who_withdraws_keeps_their_papers_and_is_not_missed():
    event = changed(totals_event([500, 250], [None, 10]), 1, participation=Participation.WITHDRAWN)
    assert standings(event)[1] == (2, 1, "1.000")
    assert Results(event).progress(event.rounds[1].id).missing == ()


def test_a_round_too_many_is_a_warning_and_is_never_dropped():
    event = totals_event([10, 5], [10, None], rounds_each=1)
    assert standings(event)[0] == (1, 1, "2.000")
    assert standings_table(Results(event)).warnings == ["More than 1 round counts for No. 1 Solver 1."]


def test_not_entered_sat_out_absent_and_zero_all_read_differently():
    event = event_of(Round("R"), people=5)
    statuses = [paper(event, 2, status=Status.SAT_OUT), paper(event, 3, status=Status.ABSENT)]
    table = standings_table(Results(with_totals(event, [None, None, None, 0, 9]).with_papers(statuses)))
    assert {row.about.number: row.cells[-1].text for row in table.rows} == {
        1: "?",
        2: "–",
        3: "abs",
        4: "0.000",
        5: "1.000",
    }
    assert (table.state, table.seal) == ("3 of 4 papers in", "PROVISIONAL")


def test_wrong_blank_and_not_marked_yet_all_read_differently():
    event = event_of(ticks(10, 20, 30, 40), people=1)
    table = round_table(
        Results(event.with_papers([paper(event, 1, ["r", "w", "b", None])])), event.rounds[0].id
    )
    assert [cell.text for cell in table.rows[0].cells[-4:]] == ["10", "0", "·", "?"]


@pytest.mark.parametrize(
    ("kind", "typed", "points"),
    [
        (Whole(pts(30)), "30", 30),
        (Whole(pts(30)), "12,5", 12.5),
        (Judged(pts(7)), "2.5", 2.5),
        (Items(8, pts(5), all=pts(45)), "7", 35),
        (Items(8, pts(5), all=pts(45)), "8", 45),
        (Items(6, pts(50), miss=pts(-10)), "4", 180),
        (Items(6, pts(50), miss=pts(-10)), "1", 0),
        (AnswerKey(pts(3), ("RRWW, RRWW",)), "rrww  rrww", 3),
        (AnswerKey(pts(3), ("030012",)), "30012", 0),
        (AnswerKey(pts(3), ("4, 2, 5",)), "42, 5", 0),
        (AnswerKey(pts(3), ("4, 2, 5",)), "425", 3),
        (AnswerKey(pts(3), ("AB", "BA")), "b a", 3),
    ],
)
def test_each_kind_scores_as_the_rules_say(kind, typed, points):
    assert kind.points_for(kind.read(typed)) == pts(points)


@pytest.mark.parametrize(("ties", "awards"), [("next", [14, 11, 8, 0]), ("skip", [14, 8, 0, 0])])
def test_ranked_values_take_the_awards_in_order(ties, awards):
    prices = ranked(14, 11, 8, ties=ties).price(Counter({"v9": 2, "v10": 1, "v12": 1, "v13": 1}))
    assert [prices[mark] for mark in ("v9", "v10", "v12", "v13")] == list(map(pts, awards))


def test_a_value_of_zero_is_wrong_unless_the_puzzle_allows_it():
    assert (ranked(14).read("0"), ranked(14, allow_zero=True).read("0")) == ("w", "v0")


@pytest.mark.parametrize(
    ("kind", "typed"),
    [
        (Whole(pts(30)), "31"),
        (Whole(pts(30)), "-1"),
        (Judged(pts(7)), "x"),
        (Items(8, 1), "9"),
        (Items(8, 1), "1.5"),
    ],
)
def test_an_impossible_mark_is_refused_and_quoted(kind, typed):
    with pytest.raises(Refusal, match=f"“{typed}”"):
        kind.read(typed)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Whole(-1),
        lambda: Items(0, 1),
        lambda: Items(8, pts(5), all=pts(5)),
        lambda: Items(8, pts(5), miss=pts(10)),
        lambda: Ranked((1, 2), "lowest"),
        lambda: Ranked((2, 1), "smallest"),
        lambda: AnswerKey(1, (" ",)),
    ],
)
def test_terms_that_make_no_sense_are_refused(make):
    with pytest.raises(Refusal):
        make()


@pytest.mark.parametrize("text", ["", ".", "1e3", "nan", "1.2345", "1 2", "٣", "9" * 10])
def test_what_is_not_plainly_a_number_is_refused(text):
    with pytest.raises(Refusal):
        parse_points(text)


@pytest.mark.parametrize("text", ["0", "30", "976.5", "0.001", "-2.25", "-0.5"])
def test_points_are_shown_as_they_were_written(text):
    assert show_points(parse_points(text)) == text


def test_only_the_round_that_changed_is_scored_again():
    event = totals_event([1, 2], [3, None])
    earlier = Results(event)
    later = Results(event.with_papers([paper(event, 2, round_=2, total=4)]), earlier)
    assert [later.rounds[r.id] is earlier.rounds[r.id] for r in event.rounds] == [True, False]
