from dataclasses import replace

import pytest

from app.domain.bonus import Bonus
from app.domain.competitors import Participation
from app.domain.papers import Adjustment
from app.domain.refusal import Refusal
from app.domain.rounds import Round
from app.review.explain_rank import why_this_rank
from app.scoring.results import Results
from app.services import events, rounds

from .builders import (
    changed,
    event_of,
    paper,
    pts,
    puzzle,
    report_json,
    scores,
    who,
    with_totals,
    write,
)
from .world import world


def totals_only(*piles, **rules):
    event = event_of(*(Round(f"Round {n}") for n, _ in enumerate(piles, 1)), people=len(piles[0]), **rules)
    return with_totals(event, *piles)


def placed(standings):
    return [(s.competitor.name, s.rank, s.shown_total, s.decided_by) for s in standings]


def ranks(event):
    return [Results(event).standing_of(c.id).rank for c in event.roster]


def with_order(event, *numbers):
    return replace(event, play_off=tuple(who(event, number).id for number in numbers))


def why(event, name):
    return {step.heading: step.text for step in why_this_rank(Results(event), event.find_entrant(name).id)}


@pytest.mark.parametrize(("preset", "total"), [("24hpc", "7.000"), ("wpc", "280"), ("gp", "270")])
def test_each_preset_totals_the_same_scores_its_own_way(cli, preset, total):
    cli("new", "event.tally", "--preset", preset, "--name", "Open")
    cli(
        "import",
        "event.tally",
        "scores",
        write("s.csv", "Name,R1,R2,R3,R4,R5,R6,R7\nAnn,10,20,30,40,50,60,70"),
    )
    assert report_json(cli, "standings")["rows"][0]["total"] == total


def test_rounding_each_round_first_changes_places():
    piles, rules = ([300, 100, 200], [300, 100, 0]), {"scale": pts(100), "decimals": 2}
    assert ranks(totals_only(*piles, **rules)) == [1, 2, 2]
    assert ranks(totals_only(*piles, **rules, round_each_round=True)) == [1, 3, 2]


def test_the_best_rounds_are_the_best_shares_and_not_the_highest_scores():
    event = totals_only([1000, 500], [50, 40], best_rounds=1)
    standing = Results(event).standing_of(who(event, 2).id)
    assert (standing.shown_total, standing.dropped) == ("0.800", {event.rounds[0].id})


@pytest.mark.parametrize(
    ("marks", "minor", "share", "score"),
    [
        ("rrr", False, 0.6, "170"),
        ("rrw", False, 0.6, "60"),
        ("rrb", False, 0.6, "60"),
        ("rrw", True, 0.6, "102"),
        ("rrw", True, 0.75, "113"),
        ("rrw", True, 0, "60"),
        ("rwr", True, 0.8, "96"),  # the puzzle's other part is lost too
        ("wwr", True, 0.8, "96"),
        ("rww", True, 0.8, "25"),
        (["r", "r", "p39"], False, 0.6, "99"),
    ],
)
def test_a_time_bonus_needs_every_puzzle_right_or_one_minor_mistake(marks, minor, share, score):
    round_ = Round("R", (puzzle("Twins", 25, 35), puzzle("Loop", 40)), bonus=Bonus(pts(10), pts(share)))
    event = event_of(round_, people=1)
    assert scores(
        event.with_papers([replace(paper(event, 1, marks), minutes_left=7, minor_mistake=minor)])
    ) == {1: score}


def test_each_wrong_part_is_charged_and_a_paper_never_goes_below_zero():
    event = event_of(Round("R", (puzzle("Twins", 5, 5), puzzle("Loop", 40)), wrong_answer=pts(-6)))
    event = event.with_papers(paper(event, n, marks) for n, marks in enumerate(["wwr", "bbr", "rww"], 1))
    assert scores(event) == {1: "28", 2: "40", 3: "0"}


def test_an_adjustment_can_change_the_best_score():
    event = totals_only([800, 700])
    event = event.with_papers([replace(paper(event, 1, total=800), adjustment=Adjustment(pts(-450), "Late"))])
    assert placed(Results(event).standings) == [("Solver 2", 1, "1.000", ""), ("Solver 1", 2, "0.500", "")]


def test_the_official_rank_passes_over_the_unofficial_who_still_count_in_categories():
    results = Results(world())
    assert [s.official_rank for s in results.standings] == [1, None, 2, 2, 4, 5]
    assert placed(results.in_category("under 18")) == [("Ben", 1, "200", ""), ("Ed", 2, "60", "")]


def test_everyone_tied_for_the_best_of_a_country_is_named():
    assert [s.competitor.name for s in Results(world()).best_of_each_country] == ["Ann", "Cy", "Di", "Ed"]


def test_a_team_has_its_members_totals_and_its_own_papers_but_nothing_from_the_disqualified():
    assert placed(Results(world()).team_standings) == [("South", 1, "580", ""), ("North", 2, "570", "")]
    event = changed(world(), 4, participation=Participation.DISQUALIFIED)
    assert placed(Results(event).team_standings) == [("North", 1, "570", ""), ("South", 2, "440", "")]


@pytest.mark.parametrize(
    ("tie_break", "wanted", "name"),
    [
        ("round:1", [1, 2, 3], "round 1"),
        ("last-round", [2, 3, 1], "last round"),
        ("round-wins", [1, 3, 1], "most round wins"),
        ("best-round", [2, 3, 1], "best single round"),
    ],
)
def test_a_tie_break_splits_a_tie_and_is_named(tie_break, wanted, name):
    event = totals_only(
        [50, 45, 0, 0], [20, 45, 30, 60], [30, 10, 70, 0], scoring="sum", tie_breaks=(tie_break,)
    )
    assert ranks(event) == [*wanted, 4]
    assert [s.decided_by for s in Results(event).standings] == [name] * 3 + [""]


def test_a_tie_with_someone_outside_a_category_decides_nothing_in_it():
    event = changed(
        totals_only([10, 20], [20, 10], scoring="sum", tie_breaks=("last-round",)), 2, categories=("New",)
    )
    assert placed(Results(event).in_category("New")) == [("Solver 2", 1, "30", "")]
    assert placed(Results(with_order(event, 2, 1)).in_category("New")) == [("Solver 2", 1, "30", "")]


def test_a_play_off_reorders_those_in_it_and_touches_no_score():
    results = Results(with_order(world(), 3, 1, 2))
    assert placed(results.standings)[:4] == [
        ("Cy", 1, "140", "play-off"),
        ("Ann", 2, "270", "play-off"),
        ("Ben", 3, "200", "play-off"),
        ("Di", 4, "140", ""),
    ]
    assert placed(results.team_standings) == placed(Results(world()).team_standings)


@pytest.mark.parametrize(
    ("definition", "named"),
    [
        ("rules = { best_rounds = 0 }", "best_rounds: it cannot be 0"),
        ("rules = { scale = 0 }", "scale: it cannot be 0"),
        ("rules = { decimals = -1 }", "decimals: it cannot be -1"),
        ('rules = { scoring = "average" }', "scoring: it cannot be “average”"),
        ('rules = { tie_breaks = ["age"] }', "tie_breaks: it cannot have “age”"),
        ('rules = { tie_breaks = ["last-round", "last-round"] }', "“last round” twice"),
        ('rules = { tie_breaks = ["round:2"] }\nrounds = [{ name = "A" }]', "needs an individual round 2"),
        ('rules = { tie_breaks = ["round:0"] }\nrounds = [{ name = "A" }]', "needs an individual round 0"),
        (
            'rules = { tie_breaks = ["round:1"] }\nrounds = [{ name = "A", team = true }]',
            "needs an individual round 1",
        ),
        ('rounds = [{ name = "A", wrong_answer = 5 }]', "wrong_answer: it cannot be 5"),
        ('rounds = [{ name = "A", bonus = { per_minute = 0 } }]', "per_minute: it cannot be 0"),
        (
            'rounds = [{ name = "A", bonus = { per_minute = 5, minor_mistake = 60 } }]',
            "minor_mistake: it cannot be 60",
        ),
        ('preset = "olympic"', "no preset “olympic”"),
    ],
)
def test_a_rule_that_cannot_apply_is_refused_by_name(cli, tmp_path, definition, named):
    assert (
        named in cli("new", "event.tally", "--name", "X", "--from", write("e.toml", definition), status=1).err
    )
    assert not (tmp_path / "event.tally").exists()


def test_the_round_that_a_tie_break_needs_cannot_be_removed(desks):
    desk = desks(event_of(Round("A"), Round("B")))
    events.change_rules(desk, tie_breaks=("round:2",))
    with pytest.raises(Refusal, match="B is a tie-break"):
        rounds.remove_round(desk, desk.event.rounds[1])


# Why this rank


def test_the_working_goes_from_marks_to_every_place_held(cli, desks):
    desks(world())
    assert cli("why", "event.tally", 1).out.splitlines() == [
        "No. 1 Ann",
        "Rules: The total is the sum of the puzzle scores.",
        "Sprint: 60 (puzzle 1) + 40 (puzzle 2) + 70 (time bonus, 7 minutes) = 170.",
        "Classics: 100 (entered as a total) = 100.",
        "Total: 170 + 100 = 270",
        "Rank: 1, with nobody ahead.",
        "Ahead of: Ben: 270 against 200.",
        "Official: Rank 1.",
        "Team North: Rank 2.",
    ]


def test_the_working_shows_shares_and_dropped_rounds():
    steps = why(totals_only([300, 100], [800, 780], best_rounds=1), "2")
    assert "100 ÷ 300 → 0.333. Dropped" in steps["Round 1"]
    assert steps["Total"] == "0.975 = 0.975"


def test_the_working_explains_a_total_that_is_not_the_sum_of_the_figures_shown():
    total = why(totals_only([300, 100], [300, 100]), "2")["Total"]
    assert total.startswith("0.333 + 0.333 = 0.667")
    assert "0.666666667" in total


def test_the_working_says_what_parts_two_competitors_or_that_nothing_does():
    assert why(world(), "Cy")["Level with"].startswith("Di: ")
    assert "200 against 270 on points, and the play-off" in why(with_order(world(), 2, 1), "Ann")["Behind"]
    tied = totals_only([10, 20], [20, 10], scoring="sum", tie_breaks=("round-wins", "last-round"))
    assert why(tied, "2")["Behind"].endswith(
        "both have 30, and the tie-break “last round” gives 20 against 10."
    )


def test_the_working_of_a_team_adds_up_its_members_and_its_papers():
    assert why(world(), "North")["Total"] == "270 + 200 + 100 = 570"


def test_the_working_of_the_disqualified_gives_no_rank():
    assert (
        why(changed(world(), 1, participation=Participation.DISQUALIFIED), "Ann")["Rank"]
        == "None: disqualified."
    )


@pytest.mark.parametrize(("marks", "score"), [("rrw", 20), ("rw", 0)])
def test_without_bonuses_a_puzzle_with_a_minor_mistake_still_scores_nothing(marks, score):
    puzzles = (puzzle("Loop", 20), puzzle("Twins", 10, 30))[-(len(marks) - 1) :]
    event = event_of(
        Round("A", puzzles, bonus=Bonus(pts(10), pts(0.75))), scoring="sum", tie_breaks=("without-bonus",)
    )
    early = replace(paper(event, 1, marks), minutes_left=4, minor_mistake=True)
    assert Results(event.with_papers([early])).keys_on_points[early.entrant_id] == (
        pts(score + 30),
        pts(score),
    )
