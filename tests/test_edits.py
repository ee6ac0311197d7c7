"""Forms that were opened before another station's change."""

from dataclasses import replace

import pytest

from app.domain.competitors import Competitor
from app.domain.identity import team_id
from app.domain.kinds import Whole
from app.domain.papers import Paper, Status
from app.domain.printouts import Request
from app.domain.refusal import Refusal
from app.domain.rounds import Round
from app.review.conflicts import conflicts
from app.services import competitors, copies, history, merging, papers, rounds
from app.services.backups import take_backup
from app.services.conflicts import compare
from tests.builders import event_of, paper, pts, scores, ticks, who


def test_edits_to_different_fields_combine_and_to_the_same_field_are_refused(desks, other_station):
    here, there = desks(event_of(ticks(10))), desks(at=other_station)
    seen = who(here.event, 1)
    competitors.change_competitor(there, replace(seen, country="Peru"), seen)
    competitors.change_competitor(here, replace(seen, name="Ada"), seen)
    assert (who(here.event, 1).name, who(here.event, 1).country) == ("Ada", "Peru")
    with pytest.raises(Refusal, match="changed the “Country” of Ada meanwhile"):
        competitors.change_competitor(here, replace(seen, country="Fiji"), seen)


def test_renaming_a_puzzle_does_not_take_back_its_revaluing(desks, other_station):
    here, there = desks(event_of(ticks(10))), desks(at=other_station)
    (round_,) = here.event.rounds
    (seen,) = round_.puzzles
    rounds.change_puzzle(
        there, round_.id, replace(seen, parts=(replace(seen.parts[0], kind=Whole(pts(15))),)), seen
    )
    rounds.change_puzzle(here, round_.id, replace(seen, name="Loop"), seen)
    assert [(each.name, each.maximum) for each in here.event.rounds[0].puzzles] == [("Loop", pts(15))]


def test_papers_that_arrive_for_a_renamed_team_can_be_given_to_it(desks, other_station, tmp_path):
    here = desks(event_of(Round("Relay", team=True), people=[Competitor(1, "Ada", team="Red")]))
    copies.copy_event(here.place, tmp_path / "second.tally")
    there, (red,), round_id = (
        desks(at=other_station, name="second.tally"),
        here.event.teams.values(),
        here.event.rounds[0].id,
    )
    papers.save_paper(there, Paper(round_id, red.id, Status.TOTAL, total=pts(500)))
    competitors.rename_team(here, red, "Crimson")
    merging.apply_merge(here, merging.preview_merge(here, there.place))
    comparison = compare(here, *conflicts(here.event))
    comparison.settle(
        [[option.text for option in comparison.disputes[0].options].index("Give them to Crimson")]
    )
    assert (here.results.rounds[round_id].scores, conflicts(here.event)) == (
        {team_id("Crimson"): pts(500)},
        [],
    )


def test_what_a_backup_has_is_let_go_and_a_rescue_still_has_everything(desks, station, tmp_path):
    desk = desks(event_of(ticks(10)))
    papers.save_paper(desk, paper(desk.event, 1, "r"))
    take_backup(desk.database, station)
    covered = desk.event.revision
    papers.save_paper(desk, paper(desk.event, 2, "w"))
    desk.backlog.let_go_up_to(covered)
    desk.place.unlink()
    with copies.rescue(desk, tmp_path / "rescued.tally") as rescued:
        assert (len(desk.backlog.arrivals(0).commands), scores(rescued)) == (1, {1: "10", 2: "0"})
        assert len(history.lines(rescued, Request("history", competitor_id=who(desk.event, 2).id))) == 2
