from dataclasses import replace
from datetime import datetime

import pytest

from app.domain.competitors import Competitor, Participation
from app.domain.papers import Status
from app.domain.protests import Ruling
from app.domain.refusal import Refusal
from app.domain.rounds import Round
from app.domain.stamps import Check, Stamp
from app.reports.protests import protests_table
from app.review.check_first import check_first
from app.review.moves import rank_moves
from app.review.outliers import outliers
from app.review.tasks import tasks
from app.scoring.results import Results
from app.services import competitors, events, finalising, papers, protests, rounds
from app.services.printouts import record_printed

from .builders import changed, event_of, marks_of, paper, pts, scores, ticks, who, with_totals
from .world import made, world

STAMP = Stamp("Night shift", "2030-01-01T03:00:00", 1)


def to_do(event, drafts=()):
    return [str(task) for task in tasks(Results(event), drafts)]


@pytest.mark.parametrize(("with_one", "raised"), [(4, 1), (3, 0), (0, 0)])
def test_having_no_category_is_a_task_where_nearly_everyone_has_one(with_one, raised):
    people = [Competitor(n, f"Solver {n}", categories=("Adults",) * (n <= with_one)) for n in range(1, 6)]
    wanted = "No category: No. 5 Solver 5 is in no category, although nearly everyone else is."
    assert to_do(event_of(people=people)) == [wanted] * raised


def marked(*booklets, round_=None, **rules):
    event = event_of(round_ or ticks(10, 20), people=len(booklets), **rules)
    return event.with_papers(paper(event, n, marks) for n, marks in enumerate(booklets, 1) if marks)


def saved(source, number, round_=1):
    event = getattr(source, "event", source)
    return event.paper(event.rounds[round_ - 1].id, who(event, number).id)


def checked(event, number, round_=1):
    booklet = saved(event, number, round_)
    return event.with_papers([replace(booklet, check=Check(STAMP, booklet.digest))])


def protest(desk, number, part=None, round_=1):
    listed = desk.event.rounds[round_ - 1]
    key = "" if part is None else listed.parts[part].key
    protests.log_protest(desk, listed.id, who(desk.event, number).id, key, "It is right")
    return desk.event.protests_in_force[-1]


# What is left to do


def two_rounds(*statuses):
    event = event_of(Round("A"), Round("B"), people=1, rounds_each=1)
    return event.with_papers(paper(event, 1, round_=n, total=5, status=s) for n, s in enumerate(statuses, 1))


def with_cover(total):
    event = marked("rr")
    return event.with_papers([paper(event, 1, "rr", total=total)])


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (marked("rr", None), "Missing papers: Round 1 lacks 1: No. 2 Solver 2."),
        (marked(None), "Missing papers: Round 1 has none yet."),
        (marked(["r", None]), "Not marked yet: No. 1 Solver 1, Round 1: 2."),
        (
            with_cover(20),
            "Total differs: No. 1 Solver 1, Round 1: the marks add up to 30, the cover says 20.",
        ),
        (marked(["p15", "r"]), "Impossible mark: The mark of No. 1 Solver 1 for 1 Puzzle 1"),
        (
            marked("r", round_=ticks(10, stated_total=pts(15))),
            "Puzzle list: Round 1: The puzzles add up to 10, but",
        ),
        (marked("rr", "rw", second_check=True), "Not checked: 2 papers of Round 1."),
        (marked("rr", tie_breaks=("round:2",)), "Rules: A tie-break needs an individual round 2"),
        (
            two_rounds(Status.TOTAL, Status.TOTAL),
            "Too many rounds: No. 1 Solver 1 has 2 papers, and everyone solves 1.",
        ),
        (
            two_rounds(Status.SAT_OUT, Status.SAT_OUT),
            "Too few rounds: No. 1 Solver 1 sits out too many to solve 1.",
        ),
        (changed(marked("rr", "rr"), 2, number=1), "Conflict: Solver"),
        (
            replace(event := marked("rr"), locks={event.id: Check(STAMP, "other")}),
            "No longer final: The event has",
        ),
    ],
)
def test_each_thing_that_is_open_is_one_line(event, line):
    assert [text[: len(line)] for text in to_do(event)] == [line]


def test_nobody_is_missed_who_is_absent_sits_out_or_has_withdrawn():
    event = changed(marked("rr", None, None, None), 4, participation=Participation.WITHDRAWN)
    assert (
        to_do(
            event.with_papers([paper(event, 2, status=Status.ABSENT), paper(event, 3, status=Status.SAT_OUT)])
        )
        == []
    )


def test_a_draft_and_a_teams_missing_paper_are_named():
    event = world()
    event = event.with_papers(without=[event.paper(event.rounds[2].id, event.find_entrant("South").id)])
    assert to_do(event, [(event.rounds[0].id, who(event, 1).id)]) == [
        "Draft: No. 1 Ann, Sprint is half entered.",
        "Missing papers: Relay lacks 1: Team South.",
    ]


def test_check_lists_the_most_urgent_first_until_the_results_are_final(cli, desks):
    desk = desks(marked("rr", None))
    record_printed(desk, made(desk, "standings"))
    competitors.add_competitor(desk, Competitor(3, "Latecomer"))
    claim = protest(desk, 1)
    lines = cli("check", "event.tally").out.splitlines()
    assert [line.partition(":")[0] for line in lines[1:]] == [
        "Open protest",
        "Missing papers",
        "Stale printout",
    ]
    protests.reject(desk, claim, "It is not")
    for number in 2, 3:
        papers.save_paper(desk, paper(desk.event, number, "rw"))
    record_printed(desk, made(desk, "standings"))
    assert "it can be finalised" in cli("check", "event.tally").out
    cli("finalise", "event.tally")
    assert "Stale printout: Standings: now final." in cli("check", "event.tally").out
    cli("report", "event.tally", "standings", "-o", "s.pdf", "--record")
    assert "The results are final." in cli("check", "event.tally").out


# What to check first


def queue(event):
    return [
        (event.position(c.round_id), event.competitor(c.entrant_id).name) for c in check_first(Results(event))
    ]


def field(**rules):
    event = event_of(Round("A"), Round("B"), people=6, prize_places=1, **rules)
    return with_totals(event, [90, 80, 70, 60, 50, 5], [90, 80, 70, 60, 50, 95])


def test_each_rounds_best_paper_is_checked_first_and_then_those_near_a_prize():
    near = [(round_, f"Solver {n}") for n in (2, 3) for round_ in (1, 2)]
    assert queue(field()) == [(1, "Solver 1"), (2, "Solver 6"), (2, "Solver 1"), *near]


def test_a_checked_paper_leaves_the_queue_and_comes_back_when_it_is_changed(desks):
    desk = desks(field())
    papers.check_paper(desk, saved(desk, 1))
    assert (1, "Solver 1") not in queue(desk.event)
    papers.save_paper(desk, paper(desk.event, 1, total=91), saved(desk, 1).digest)
    assert queue(desk.event)[0] == (1, "Solver 1")


@pytest.mark.parametrize("details", [{"categories": ("Over 50",)}, {"team": "North"}])
def test_a_category_or_team_prize_brings_papers_from_far_down_into_the_queue(details):
    assert set(queue(changed(field(), 5, **details))) - set(queue(field())) == {
        (1, "Solver 5"),
        (2, "Solver 5"),
    }


# Unusual scores


def steady(last_round):
    usual = [900, 800, 700, 600, 500, 60]
    return with_totals(event_of(*map(Round, "ABCD"), people=6), usual, usual, usual, last_round)


def unusual(event):
    return {event.competitor(odd.entrant_id).number for odd in outliers(Results(event))}


@pytest.mark.parametrize(
    ("last_round", "numbers"),
    [
        ([900, 80, 700, 600, 500, 60], {2}),  # a lost digit
        ([60, 800, 700, 600, 500, 900], {1, 6}),  # two booklets swapped
        ([300, 260, 230, 200, 160, 20], set()),  # a hard round
        ([900, 800, 700, 600, 500, 10], set()),  # small scores vary a lot
    ],
)
def test_a_score_is_unusual_against_its_competitor_and_its_round(last_round, numbers):
    assert unusual(steady(last_round)) == numbers


def test_an_unusual_score_is_a_task_until_it_is_checked():
    event = steady([900, 80, 700, 600, 500, 60])
    (line,) = to_do(event)
    assert line.startswith("Unusual score: No. 2 Solver 2, D: 80, where about")
    assert to_do(checked(event, 2, round_=4)) == []


# Rank moves


def test_moves_are_listed_from_the_top_with_teams_last():
    event = world()
    after = event.with_papers([paper(event, 2, round_=2, total=200)])
    assert list(map(str, rank_moves(Results(event), Results(after)))) == [
        "No. 2 Ben: rank 2 → 1",
        "No. 1 Ann: rank 1 → 2",
        "Team North: rank 2 → 1",
        "Team South: rank 1 → 2",
    ]


def test_a_disqualification_is_a_move_to_no_rank():
    event = marked("rr", "rw")
    moves = rank_moves(Results(event), Results(changed(event, 1, participation=Participation.DISQUALIFIED)))
    assert sorted(map(str, moves)) == ["No. 1 Solver 1: rank 1 → none", "No. 2 Solver 2: rank 2 → 1"]


# Protests


def test_upholding_a_protest_corrects_the_mark_records_its_effect_and_is_one_undo(desks):
    desk = desks(marked("wr", "rw"))
    protests.uphold(desk, protest(desk, 2, part=1), "Overlooked", mark="r")
    (ruled,) = desks().event.protests_in_force
    assert (ruled.ruling, ruled.effect) == (Ruling.UPHELD, "Score 10 → 30, rank 2 → 1, 1 other rank moved")
    assert (marks_of(desk, 2), to_do(desk.event)) == (["r", "r"], [])
    desk.undo()
    assert (marks_of(desk, 2), desk.event.protests_in_force[0].ruling) == (["r", "w"], Ruling.OPEN)


def test_points_from_two_upheld_protests_add_up_with_both_reasons(desks):
    desk = desks(marked("rw"))
    protests.uphold(desk, protest(desk, 1), "Misprint", points=pts(5))
    protests.uphold(desk, protest(desk, 1), "Noise", points=pts(2.5))
    assert (scores(desk), saved(desk, 1).adjustment.reason) == ({1: "17.5"}, "Misprint; Noise")


def test_a_rejection_needs_a_note_and_changes_no_score(desks):
    desk = desks(marked("rw"))
    claim = protest(desk, 1, part=1)
    with pytest.raises(Refusal, match="needs a note"):
        protests.reject(desk, claim, "")
    protests.reject(desk, claim, "The loop is open")
    assert (scores(desk), desk.event.protests[claim.id].ruling) == ({1: "10"}, Ruling.REJECTED)


def test_a_protest_that_was_decided_elsewhere_is_not_decided_again(desks, other_station):
    desk = desks(marked("rw"))
    claim = protest(desk, 1)
    protests.uphold(desks(at=other_station), claim, "Yes", points=pts(5))
    with pytest.raises(Refusal, match="meanwhile"):
        protests.uphold(desk, claim, "Yes", points=pts(5))
    assert scores(desks()) == {1: "15"}


def test_a_protest_about_a_paper_that_is_not_in_stays_open(desks):
    desk = desks(marked(None))
    with pytest.raises(Refusal, match="Enter the paper"):
        protests.uphold(desk, protest(desk, 1, part=0), "Yes", mark="r")
    assert desk.event.protests_in_force[0].ruling is Ruling.OPEN


def test_a_protest_after_the_deadline_is_taken_and_shown_as_late(desks):
    desk = desks(marked("r", round_=ticks(10, protests_until=datetime(2000, 1, 1))))
    protest(desk, 1)
    assert any(cell.text.startswith("late: Day shift") for cell in protests_table(desk.event).rows[0].cells)


# Finalising and reopening


def test_a_final_round_refuses_changes_while_the_others_go_on(desks):
    desk = desks(world())
    sprint = desk.event.rounds[0]
    finalising.finalise(desk, sprint.id)
    for change in (
        lambda: papers.save_paper(desk, paper(desk.event, 6, "rr"), saved(desk, 6).digest),
        lambda: papers.adjust_paper(desk, saved(desk, 6), pts(5), "Misprint"),
        lambda: rounds.set_void(desk, sprint.id, sprint.puzzles[0], True),
        lambda: protests.uphold(desk, protest(desk, 6, part=0), "Yes", mark="r"),
    ):
        with pytest.raises(Refusal, match="Sprint is final"):
            change()
    assert papers.save_paper(desk, paper(desk.event, 6, round_=2, total=11), saved(desk, 6, 2).digest)
    assert [desk.results.is_final(id_) for id_ in (sprint.id, desk.event.rounds[1].id, "")] == [
        True,
        False,
        False,
    ]


def test_a_final_event_refuses_new_rules_and_people_but_takes_a_spelling(desks):
    desk = desks(world())
    finalising.finalise(desk)
    with pytest.raises(Refusal, match="The event is final"):
        events.change_rules(desk, best_rounds=1)
    with pytest.raises(Refusal, match="The event is final"):
        competitors.add_competitor(desk, Competitor(9, "Latecomer"))
    competitors.change_competitor(desk, replace(who(desk.event, 1), name="Anne"))
    assert desks().results.is_final()


def test_finalising_names_what_is_open_and_accepts_it_but_for_protests(cli, desks):
    protest(desks(marked("rr", None)), 1)
    printed = cli("finalise", "event.tally")
    assert "2 things left open" in printed.out
    assert "Missing papers" in printed.err
    assert [line.partition(":")[0] for line in to_do(desks().event)] == ["Open protest"]


def test_reopening_takes_a_reason_that_goes_into_the_history(cli, desks):
    desk = desks(world())
    with pytest.raises(Refusal, match="nothing to reopen"):
        finalising.reopen(desk, "", "Early")
    finalising.finalise(desk)
    with pytest.raises(Refusal, match="takes a reason"):
        finalising.reopen(desk, "", "")
    finalising.reopen(desk, "", "A booklet turned up")
    assert not desk.results.is_final()
    assert "A booklet turned up" in cli("report", "event.tally", "history").out


def test_reopening_a_round_reopens_the_event_but_no_round_that_is_final_on_its_own(desks):
    desk = desks(world())
    ids = [round_.id for round_ in desk.event.rounds]
    for id_ in ids[0], ids[1], "":
        finalising.finalise(desk, id_)
    finalising.reopen(desk, ids[1], "Recount")
    assert [desk.results.is_final(id_) for id_ in (*ids, "")] == [True, False, False, False]


@pytest.mark.parametrize(("total", "official", "listed"), [(8, True, 1), (8, False, 0), (6, True, 0)])
def test_someone_who_comes_between_the_finalists_is_listed(total, official, listed):
    event = changed(with_totals(event_of(Round("A")), [9, 7, total]), 3, official=official)
    event = replace(event, play_off=(who(event, 2).id, who(event, 1).id))
    assert [task.text[:5] for task in tasks(Results(event)) if task.topic == "Play-off"] == ["No. 3"] * listed
