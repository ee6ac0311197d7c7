"""Marking on copies of one event, and merging them."""

from dataclasses import replace
from pathlib import Path

import pytest

from app.domain.competitors import Competitor
from app.domain.kinds import Whole
from app.domain.papers import Status
from app.domain.protests import Ruling
from app.domain.refusal import Refusal, StorageTrouble
from app.review.tasks import tasks
from app.services import (
    backups,
    competitors,
    copies,
    events,
    finalising,
    history,
    merging,
    papers,
    protests,
    rounds,
)
from app.services.desk import Desk

from .builders import event_of, marks_of, pts, puzzle, scores, ticks, who
from .laptops import (
    comparison,
    content,
    history_of,
    merge,
    merge_both_ways,
    save,
    saved,
    settle,
    sides,
    sql,
    titles,
)


@pytest.fixture
def laptops(desks, places, tmp_path, other_station):
    """This laptop and a copy on another, both with competitor 1's paper of round 1."""
    here = desks(event_of(ticks(10, 20, 40), ticks(5, name="Round 2")))
    save(here, 1, ["r", "w", "w"])
    copies.copy_event(here.place, tmp_path / "stick.tally")
    with Desk.open(tmp_path / "stick.tally", other_station) as there:
        yield here, there
        for desk in here, there:
            copies.check_integrity(desk)


@pytest.fixture
def disagreeing(laptops):
    here, there = laptops
    save(here, 1, ["r", "r", "w"])
    save(there, 1, ["r", "b", "r"])
    merge(here, there)
    return laptops


def revalue(desk, points, at=0):
    old = desk.event.rounds[0].puzzles[at]
    new = replace(old, parts=(replace(old.parts[0], kind=Whole(pts(points))),))
    rounds.change_puzzle(desk, desk.event.rounds[0].id, new)


def puzzle_names(desk):
    return [each.name for each in desk.event.rounds[0].puzzles]


def protest(desk, entrant):
    protests.log_protest(desk, desk.event.rounds[0].id, entrant.id, "", "Puzzle 2 is right")
    return desk.event.protests_in_force[-1]


@pytest.mark.on_file_and_server
def test_papers_checks_protests_late_entrants_and_set_up_travel_with_their_history(laptops):
    here, there = laptops
    competitors.add_competitor(there, Competitor(4, "Late Entrant"))
    papers.check_paper(there, save(there, 4, ["r", "r", "b"]))
    protests.reject(there, protest(there, who(there.event, 1)), "The loop is open")
    revalue(there, 15)
    events.change_rules(there, decimals=1)
    merge(here, there)
    assert content(here.event) == content(there.event)
    assert (scores(here), saved(here, 4).checked.by) == ({1: "15", 4: "35"}, "Other laptop")
    assert [each.ruling for each in here.event.protests_in_force] == [Ruling.REJECTED]
    assert history_of(here)[1:] == history_of(there)
    assert str(history_of(here)[0].command) == "Merge: stick.tally"


def test_merging_again_brings_nothing_in_either_direction(laptops):
    here, there = laptops
    save(here, 2, ["r", "r", "r"])
    save(there, 3, ["w", "r", "w"])
    merge_both_ways(here, there)
    before = here.head, there.head
    assert merge(here, there).lines() == ["stick.tally has nothing that is not here already."]
    assert merge(there, here).is_empty
    assert (here.head, there.head) == before
    assert scores(here) == scores(there) == {1: "10", 2: "70", 3: "20"}


def test_work_reaches_a_laptop_through_a_third_and_arrives_once(laptops, desks):
    here, there = laptops
    copies.copy_event(here.place, Path("third.tally"))
    third = desks(name="third.tally")
    save(third, 3, ["r", "r", "r"])
    merge(there, third)
    merge(here, there)
    assert scores(here)[3] == "70"
    assert merge(here, third).is_empty


def test_the_preview_says_what_will_arrive_and_changes_nothing(laptops):
    here, there = laptops
    save(here, 1, ["r", "r", "w"])
    save(there, 1, ["r", "b", "r"])
    save(there, 2, ["r", "r", "r"])
    before = here.place.read_bytes()
    preview = merging.preview_merge(here, there.place)
    assert preview.lines() == [
        "2 changes by Other laptop: Save paper (2).",
        "Round 1: 1 new paper, 1 changed paper.",
        "Conflict to settle: Laptops disagree on the paper of No. 1 Solver 1, Round 1",
    ]
    assert (scores(preview.after), scores(here)) == ({1: "70", 2: "70"}, {1: "30"})
    assert here.place.read_bytes() == before


def test_a_paper_saved_between_the_preview_and_the_merge_is_not_overwritten(laptops):
    here, there = laptops
    save(there, 2, ["r", "w", "w"])
    preview = merging.preview_merge(here, there.place)
    save(here, 2, ["w", "w", "w"])
    merging.apply_merge(here, preview)
    assert sides(here) == {"1 Puzzle 1": ["wrong", "right"]}


def test_the_other_file_is_never_changed(laptops):
    here, there = laptops
    save(here, 2, ["r", "r", "r"])
    save(there, 3, ["r", "r", "r"])
    before = there.place.read_bytes(), there.place.stat().st_mtime_ns
    merge(here, there)
    assert (there.place.read_bytes(), there.place.stat().st_mtime_ns) == before


@pytest.mark.on_file_and_server
def test_a_backup_of_the_event_as_it_was_is_taken_and_undo_stops_at_the_merge(laptops, station):
    here, there = laptops
    save(there, 2, ["r", "r", "r"])
    merge(here, there)
    (backup,) = backups.all_backups(station)
    with Desk.open(backup.file, station) as earlier:
        assert (backup.occasion, scores(earlier)) == ("before a merge", {1: "10"})
    with pytest.raises(Refusal, match="restore the backup"):
        here.undo()


def test_nothing_is_merged_when_no_backup_can_be_taken(laptops, station):
    here, there = laptops
    save(there, 2, ["r", "r", "r"])
    (station.folder / "backups").write_text("in the way")
    with pytest.raises(StorageTrouble, match="No backup"):
        merge(here, there)
    assert scores(here) == {1: "10"}


def test_a_merge_that_fails_half_way_leaves_nothing_behind(laptops, desks):
    here, there = laptops
    competitors.add_competitor(there, Competitor(4, "Late Entrant"))
    save(there, 4, ["r", "r", "r"])
    preview = merging.preview_merge(here, there.place)
    sql("create trigger failing before insert on papers begin select raise(fail, 'no room'); end")
    with pytest.raises(StorageTrouble):
        merging.apply_merge(here, preview)
    assert (desks().event, desks().head) == (here.event, here.head)


def test_a_different_event_is_refused_even_with_the_same_name(laptops, desks):
    with pytest.raises(Refusal, match="different event"):
        merge(laptops[0], desks(event_of(ticks(10, 20, 40)), name="last year.tally"))


@pytest.mark.parametrize("rotten", ["{rot", '{"status": "rot"}', "[]"])
def test_a_copy_with_a_damaged_history_is_refused(desks, rotten):
    here = desks(event_of(ticks(10)))
    copies.copy_event(here.place, Path("stick.tally"))
    there = desks(name="stick.tally")
    save(there, 1, ["r"])
    sql(f"update changes set new_values = '{rotten}' where record_table = 'papers'", "stick.tally")
    with pytest.raises(Refusal, match=r"stick\.tally is damaged"):
        merge(here, there)
    assert (scores(desks()), here.trouble) == ({}, "")


def test_changes_to_different_puzzles_of_one_paper_combine(laptops):
    here, there = laptops
    save(here, 1, ["r", "r", "w"])
    save(there, 1, ["r", "w", "r"])
    save(here, 2, ["r", None, None])
    save(there, 2, [None, "w", None])
    merge_both_ways(here, there)
    assert (marks_of(here, 1), marks_of(here, 2), titles(here)) == (["r", "r", "r"], ["r", "w", None], [])
    assert content(here.event) == content(there.event)


def test_a_version_saved_after_a_merge_has_both_laptops_marks_in_the_history(laptops):
    here, there = laptops
    save(here, 1, ["r", "r", "w"])
    save(there, 1, ["r", "w", "r"])
    merge(here, there)
    last = save(here, 1, ["w", "r", "r"])
    versions = history.paper_versions(here, last.round_id, last.entrant_id)
    keys = [part.key for part in here.event.rounds[0].parts]
    assert ["".join(map(each.paper.marks.get, keys)) for each in versions] == ["wrr", "rwr", "rrw", "rww"]


def test_one_booklet_entered_alike_on_both_is_no_conflict(laptops):
    for desk in laptops:
        save(desk, 2, ["r", "w", "b"])
    merge_both_ways(*laptops)
    assert titles(laptops[0]) == []
    assert content(laptops[0].event) == content(laptops[1].event)


def test_a_check_does_not_vouch_for_a_mark_that_was_changed_elsewhere(laptops):
    here, there = laptops
    papers.check_paper(here, saved(here, 1))
    save(there, 1, ["r", "r", "w"])
    merge(here, there)
    assert (scores(here), saved(here, 1).checked, titles(here)) == ({1: "30"}, None, [])


@pytest.mark.on_file_and_server
def test_in_a_disagreement_each_laptops_own_version_stands_beside_the_other(disagreeing):
    here, there = disagreeing
    merge(there, here)
    assert (marks_of(here, 1), marks_of(there, 1)) == (["r", "r", "r"], ["r", "b", "r"])
    assert (sides(here), sides(there)) == (
        {"2 Puzzle 2": ["right", "blank"]},
        {"2 Puzzle 2": ["blank", "right"]},
    )
    sources = [option.source.partition(",")[0] for option in comparison(here).disputes[0].options]
    assert sources == ["Day shift", "Other laptop"]


def test_a_conflict_is_on_the_to_do_list_and_blocks_finalising_also_after_a_restart(disagreeing, desks):
    here = desks()
    first, second = (round_.id for round_ in here.event.rounds)
    assert "Laptops disagree on the paper of No. 1" in str(tasks(here.results, [])[0])
    for what in "", first:
        with pytest.raises(Refusal, match="Settle the conflicts"):
            finalising.finalise(here, what)
    finalising.finalise(here, second)
    settle(here, "right")
    finalising.finalise(here)
    assert here.results.is_final()


@pytest.mark.parametrize(("choice", "score"), [("right", "70"), ("blank", "50")])
def test_a_settlement_travels(disagreeing, choice, score):
    here, there = disagreeing
    merge(there, here)
    settle(here, choice)
    merge(there, here)
    assert (scores(there), titles(there)) == ({1: score}, [])


def test_a_conflict_settled_differently_on_two_laptops_is_a_conflict_again(disagreeing):
    here, there = disagreeing
    merge(there, here)
    settle(here, "blank")
    settle(there, "right")
    merge(here, there)
    assert sides(here) == {"2 Puzzle 2": ["blank", "right"]}


def test_a_conflict_is_not_settled_twice_from_an_old_screen(disagreeing):
    here, _ = disagreeing
    old_screen = comparison(here)
    settle(here, "blank")
    with pytest.raises(Refusal, match="settled meanwhile"):
        old_screen.settle([0])


def test_other_work_on_a_disputed_paper_leaves_the_conflict_open(disagreeing):
    here, _ = disagreeing
    papers.check_paper(here, save(here, 1, ["w", "r", "r"]))
    here.undo()
    assert sides(here) == {"2 Puzzle 2": ["right", "blank"]}


def test_a_version_saved_during_a_conflict_has_the_mark_that_its_marker_saw(disagreeing):
    here, _ = disagreeing
    last = save(here, 1, ["w", "r", "r"])
    assert history.paper_versions(here, last.round_id, last.entrant_id)[0].paper == last


def test_undo_never_makes_one_side_of_a_conflict_win(disagreeing):
    here, _ = disagreeing
    save(here, 1, ["r", "w", "r"])
    with pytest.raises(Refusal, match="laptops disagreed"):
        here.undo()
    assert (marks_of(here, 1), titles(here)) == (["r", "w", "r"], [])


def test_a_disputed_paper_that_is_removed_is_no_conflict_until_it_comes_back(disagreeing):
    here, there = disagreeing
    papers.remove_paper(here, saved(here, 1))
    merge(there, here)
    assert titles(here) == titles(there) == []
    here.undo()
    merge(there, here)
    assert (sides(here)["2 Puzzle 2"], sides(there)["2 Puzzle 2"]) == (["right", "blank"], ["blank", "right"])


def test_a_wrong_clock_decides_nothing(laptops, monkeypatch):
    here, there = laptops
    monkeypatch.setattr("app.services.desk._now", lambda: "2099-01-01T00:00:00+00:00")
    save(there, 2, ["r", "r", "r"])
    save(there, 1, ["r", "b", "w"])
    merge(here, there)
    monkeypatch.setattr("app.services.desk._now", lambda: "1999-01-01T00:00:00+00:00")
    save(here, 2, ["w", "r", "r"])
    save(here, 1, ["r", "r", "w"])
    monkeypatch.setattr("app.services.desk._now", lambda: "2099-01-02T00:00:00+00:00")
    save(there, 1, ["r", "w", "w"])
    merge_both_ways(here, there)
    assert (scores(here), scores(there)) == ({1: "30", 2: "60"}, {1: "10", 2: "60"})
    assert sides(here) == {"2 Puzzle 2": ["right", "wrong"]}


@pytest.mark.parametrize("taken_away", ["undone", "moved"])
def test_a_paper_entered_for_the_wrong_competitor_leaves_no_trace_on_the_real_one(laptops, taken_away):
    here, there = laptops
    slip = save(here, 2, ["r", "r", "r"], total=70)
    here.undo() if taken_away == "undone" else papers.give_paper_to(here, slip, who(here.event, 3).id)
    real = save(there, 2, ["w", "r", None])
    merge_both_ways(here, there)
    assert (saved(here, 2), saved(there, 2), titles(here)) == (real, real, [])
    papers.remove_paper(there, real)
    copies.check_integrity(there)
    there.undo()
    merge(here, there)
    assert (saved(here, 2), titles(here)) == (real, [])


def test_a_removal_and_a_correction_are_a_conflict(laptops):
    here, there = laptops
    papers.remove_paper(here, saved(here, 1))
    save(there, 1, ["r", "r", "w"])
    merge(here, there)
    assert scores(here) == {}
    settle(here, "kept")
    assert marks_of(here, 1) == ["r", "r", "w"]


@pytest.mark.parametrize("instead", [{"status": Status.ABSENT}, {"total": 10}])
def test_marks_survive_another_laptops_absence_or_total(laptops, instead):
    here, there = laptops
    save(here, 1, ["r", "r", "w"])
    save(there, 1, **instead)
    merge_both_ways(here, there)
    assert marks_of(here, 1) == ["r", "r", "w"]
    settle(there, "marked")
    assert marks_of(there, 1) == ["r", "r", "w"]


def test_the_sum_of_a_choice_includes_the_marks_under_an_absence(laptops):
    here, there = laptops
    save(here, 1, status=Status.ABSENT)
    save(there, 1, ["r", "r", "w"])
    merge(here, there)
    assert [comparison(here).outcome([at]).text for at in (0, 1)] == ["", "The marks then add up to 30."]


def test_a_cover_total_that_becomes_the_score_is_not_changed_by_a_corrected_cover(laptops):
    here, there = laptops
    save(here, 1, ["r", "w", "w"], total=10)
    merge(there, here)
    save(here, 1, total=10)
    save(there, 1, ["r", "r", "w"], total=30)
    merge(here, there)
    assert (scores(here), sides(here)["Total"]) == ({1: "10"}, ["10", "30"])


@pytest.fixture
def two_number_fours(laptops):
    for round_, (desk, name) in enumerate(zip(laptops, ["Ann Late", "Bob Late"], strict=True), 1):
        competitors.add_competitor(desk, Competitor(4, name))
        save(desk, 4, ["r"], round_=round_)
        protest(desk, who(desk.event, 4))
    merge(*laptops)
    return laptops


def test_two_late_entrants_with_one_number_are_a_conflict_and_keep_their_papers(two_number_fours):
    here, there = two_number_fours
    with pytest.raises(Refusal, match=r"were both given No\. 4"):
        finalising.finalise(here, here.event.rounds[1].id)
    old_screen = comparison(here)
    settle(here, "Bob Late keeps it")
    with pytest.raises(Refusal, match="settled meanwhile"):
        old_screen.settle([2])
    merge(there, here)
    assert [str(each) for each in there.event.roster[3:]] == ["No. 4 Bob Late", "No. 5 Ann Late"]
    assert (scores(there), scores(there, 2), titles(there)) == ({1: "10", 5: "10"}, {4: "5"}, [])


def test_one_late_entrant_added_on_both_gets_the_papers_and_protests_of_both(two_number_fours):
    here, _ = two_number_fours
    settle(here, "They are one person")
    assert (len(here.event.roster), scores(here)[4], scores(here, 2)) == (4, "10", {4: "5"})
    assert [each.entrant_id for each in here.event.protests_in_force] == [who(here.event, 4).id] * 2


def test_a_puzzle_revalued_differently_is_a_conflict(laptops):
    here, there = laptops
    revalue(here, 11)
    revalue(there, 12)
    merge(here, there)
    assert (scores(here), sides(here)) == ({1: "11"}, {"Points": ["11", "12"]})


def test_puzzles_added_on_both_keep_the_places_that_they_were_given(laptops):
    here, there = laptops
    first = here.event.rounds[0].id
    rounds.add_puzzle(here, first, opener := puzzle("Opener", 1))
    rounds.move_puzzle(here, first, opener, -3)
    for name in "Tapa", "Loop":
        rounds.add_puzzle(there, first, puzzle(name, 1))
    merge_both_ways(here, there)
    wanted = ["Opener", "Puzzle 1", "Puzzle 2", "Puzzle 3", "Tapa", "Loop"]
    assert (puzzle_names(here), puzzle_names(there), titles(here)) == (wanted, wanted, [])


def test_a_disputed_order_is_not_settled_by_an_unrelated_change(laptops):
    here, there = laptops
    rounds.move_round(here, here.event.rounds[0], 1)
    rounds.add_round(there, ticks(1, name="Round 3"))
    merge(here, there)
    events.change_event(here, "Renamed Open", "")
    assert sides(here) == {"Order of the rounds": ["Round 2, Round 3, Round 1", "Round 1, Round 2, Round 3"]}


def test_a_puzzle_that_is_kept_against_a_removal_keeps_its_place_in_the_booklet(laptops):
    here, there = laptops
    rounds.remove_puzzle(there, there.event.rounds[0].id, there.event.rounds[0].puzzles[0])
    revalue(here, 15)
    merge_both_ways(here, there)
    settle(there, "kept")
    assert puzzle_names(here) == puzzle_names(there) == ["Puzzle 1", "Puzzle 2", "Puzzle 3"]
    assert scores(there) == {1: "15"}


def remove_first_round(desk):
    rounds.remove_round(desk, desk.event.rounds[0])


def remove_first_competitor(desk):
    competitors.remove_competitors(desk, [who(desk.event, 1).id])


@pytest.mark.parametrize(
    ("remove", "meanwhile", "choice"),
    [
        (
            remove_first_round,
            lambda d: rounds.change_round(d, replace(d.event.rounds[0], author="A")),
            "kept",
        ),
        (remove_first_round, lambda d: save(d, 2, ["r", "r", "r"]), "Bring back Round 1"),
        (
            remove_first_competitor,
            lambda d: competitors.change_competitor(d, replace(who(d.event, 1), country="HU")),
            "kept",
        ),
        (remove_first_competitor, lambda d: save(d, 1, ["r"], round_=2), "Bring back Solver 1"),
    ],
)
def test_a_round_or_competitor_kept_against_a_removal_has_all_its_papers(laptops, remove, meanwhile, choice):
    here, there = laptops
    remove(there)
    meanwhile(here)
    before = content(here.event)
    merge(here, there)
    settle(here, choice)
    merge(there, here)
    assert content(here.event) == content(there.event) == before


def test_papers_for_a_removed_competitor_can_be_removed_too(laptops):
    here, there = laptops
    remove_first_competitor(here)
    save(there, 1, ["r"], round_=2)
    merge(here, there)
    settle(here, "Remove 1 paper")
    assert (content(here.event).piles, titles(here)) == ({}, [])


def test_a_correction_that_arrives_makes_a_final_round_provisional_again(laptops):
    here, there = laptops
    first = here.event.rounds[0].id
    finalising.finalise(here, first)
    merge(there, here)
    assert there.results.is_final(first)
    finalising.reopen(there, first, "A late protest")
    save(there, 1, ["r", "r", "w"])
    merge(here, there)
    assert (here.results.is_final(first), scores(here)) == (False, {1: "30"})


def test_the_command_line_merges_after_a_dry_run(laptops, cli, desks):
    save(laptops[1], 2, ["r", "r", "r"])
    assert "nothing was merged" in cli("merge", "event.tally", "stick.tally", "--dry-run").out
    assert scores(desks()) == {1: "10"}
    assert "Round 1: 1 new paper." in cli("merge", "event.tally", "stick.tally").out
    assert scores(desks()) == {1: "10", 2: "70"}
