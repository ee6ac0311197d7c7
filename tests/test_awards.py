"""The organiser's own list of awards. In `world()`: Ann 270, Ben 200, Cy and Di 140, Ed 60, Flo 10."""

from dataclasses import replace

import pytest

from app.domain.awards import Award, AwardFor, Ceremony
from app.domain.competitors import Participation
from app.domain.identity import team_id
from app.domain.refusal import Refusal
from app.reports.ceremony import slides
from app.review.awards import outcomes, usual_ceremony
from app.review.check_first import check_first
from app.review.printouts import on_the_wall
from app.scoring.results import Results
from app.services import competitors, copies, events, printouts, rounds
from app.services.awards import set_ceremony
from app.services.finalising import finalise
from app.spellings import Group

from .builders import changed, report_json, who, write
from .laptops import history_of, merge, titles
from .world import made, pages, world

TOP_TWO = Award(AwardFor.OVERALL, places=2)
JUNIORS = Award(AwardFor.CATEGORY, "Under 18", 1)


def with_awards(*awards, event=None, one_prize_each=False):
    return replace(event or world(), ceremony=Ceremony(awards, one_prize_each))


def winners(event):
    return {
        each.title: [
            (prize.within or prize.standing.rank, prize.standing.competitor.name) for prize in each.prizes
        ]
        for each in outcomes(Results(event))
    }


def script(event):
    return [str(slide) for slide in slides(Results(event))]


def test_the_usual_list_made_ones_own_is_the_same_ceremony():
    event = world()
    assert script(replace(event, ceremony=usual_ceremony(Results(event)))) == script(event)


def test_each_kind_of_award_has_its_own_places_and_name():
    event = world()
    by_hand = Award(
        AwardFor.BY_HAND, name="Best puzzle", winners=(who(event, 6).id,), other_winner="The Setters"
    )
    listed = (
        Award(AwardFor.ROUND),
        Award(AwardFor.ROUND, event.rounds[0].id, 2, "Sprint cup"),
        Award(AwardFor.COUNTRY, "JPN", 2),
        Award(AwardFor.TEAMS, places=1),
        JUNIORS,
        by_hand,
        Award(AwardFor.OFFICIAL, places=2),
    )
    assert winners(with_awards(*listed, event=event)) == {
        "Round winners": [("Sprint", "Ann"), ("Classics", "Ann"), ("Classics", "Ben"), ("Relay", "South")],
        "Sprint cup": [(1, "Ann"), (2, "Ben")],
        "Best of JPN": [(1, "Ed"), (2, "Flo")],
        "Teams": [(1, "South")],
        "Under 18": [(1, "Ben")],
        "Best puzzle": [(None, "Flo"), (None, "The Setters")],
        "The official top 2": [(1, "Ann"), (2, "Cy"), (2, "Di")],
    }


def test_with_one_prize_a_person_the_lesser_passes_down_and_the_list_says_why(desks, cli):
    event = with_awards(Award(AwardFor.COUNTRY), Award(AwardFor.TEAMS), JUNIORS, TOP_TWO, one_prize_each=True)
    assert winners(event) == {
        "Best of each country": [("Greece", "Cy"), ("Greece", "Di"), ("Japan", "Flo")],
        "Teams": [(1, "South")],
        "Under 18": [(1, "Ed")],
        "The top 2": [(1, "Ann"), (2, "Ben")],
    }
    desks(event)
    assert [
        [(each["name"], each["has"]) for each in row["passed_over"]]
        for row in report_json(cli, "awards")["rows"]
    ] == [
        [("Ann", "The top 2: 1st"), ("Ben", "The top 2: 2nd"), ("Ed", "Under 18: 1st")],
        [],
        [("Ben", "The top 2: 2nd")],
        [],
    ]
    assert "Ben 200 Passed over, as they take “The top 2: 2nd”" in pages(event, "awards")[0]


def test_the_later_award_is_the_greater_and_places_close_up_behind_those_passed_over():
    event = with_awards(Award(AwardFor.OVERALL, places=4, name="Open"), JUNIORS, one_prize_each=True)
    assert winners(event) == {"Open": [(1, "Ann"), (2, "Cy"), (2, "Di"), (4, "Ed")], "Under 18": [(1, "Ben")]}


def test_the_slides_the_announcer_and_the_certificates_read_the_one_list():
    event = world()
    by_hand = Award(
        AwardFor.BY_HAND, name="Youngest solver", sponsor="From the Shop", winners=(who(event, 6).id,)
    )
    event = with_awards(
        replace(JUNIORS, name="Junior cup"), TOP_TWO, by_hand, event=event, one_prize_each=True
    )
    assert script(event)[1:] == [
        "Junior cup",
        "1st: Ed",
        "The top 2",
        "2nd: Ben",
        "1st: Ann",
        "Podium",
        "Youngest solver",
        "Flo",
    ]
    assert all(text in pages(event, "slides")[-1] for text in ("Youngest solver", "Flo", "From the Shop"))
    assert "8 Youngest solver From the Shop 9 Youngest solver Flo" in pages(event, "announcer")[0]
    junior, first, second, youngest, *others = pages(event, "certificates")
    assert all(text in junior for text in ("Ed", "1st place", "Junior cup"))
    assert ("Ann" in first, "Ben" in second) == (True, True)
    assert all(text in youngest for text in ("Flo", "Youngest solver", "From the Shop"))
    assert len(others) == 5  # Cy, Di, Ed, Flo and the team South, each for their place
    assert not any(
        "Under 18" in text for kind in ("slides", "announcer", "certificates") for text in pages(event, kind)
    )


def test_an_award_that_nobody_takes_is_left_out_and_one_by_hand_is_a_warning():
    event = changed(world(), 6, participation=Participation.DISQUALIFIED)
    disqualified = Award(AwardFor.BY_HAND, name="Neatest", winners=(who(event, 6).id, "someone removed"))
    event = with_awards(
        Award(AwardFor.CATEGORY, "Over 50"), Award(AwardFor.ROUND, "a removed one"), disqualified, event=event
    )
    assert script(event) == ["Prize ceremony"]
    assert made(event, "announcer").warnings == [
        "Announcer's list: These awards have no winner yet, and are left out: Neatest."
    ]


def test_the_papers_to_check_first_follow_the_list():
    event = with_awards(Award(AwardFor.COUNTRY, "Japan", 1, "Host's cup"))
    assert {
        event.competitor(each.entrant_id).name
        for each in check_first(Results(event))
        if "Host's cup" in each.why
    } == {"Ed", "Flo"}


@pytest.mark.on_file_and_server
def test_a_final_event_takes_a_new_list_and_stays_final_but_its_announcers_list_goes_stale(desks):
    desk = desks(world())
    finalise(desk)
    for kind in "standings", "announcer":
        printouts.record_printed(desk, made(desk, kind))
    ceremony = replace(
        usual := usual_ceremony(desk.results),
        awards=(*usual.awards[:-1], replace(usual.awards[-1], sponsor="Us")),
    )
    set_ceremony(desk, ceremony, None)
    assert (desks().event.ceremony, desk.results.is_final()) == (ceremony, True)
    assert [sheet.title for sheet in on_the_wall(desk.results) if sheet.changes] == ["Announcer's list"]
    assert "Overall ranking (10, Us)" in history_of(desk)[0].change
    desk.undo()
    assert (desk.event.ceremony, [sheet.changes for sheet in on_the_wall(desk.results)]) == (None, ["", ""])


def test_two_laptops_never_overwrite_each_others_list_unnoticed(desks, other_station, tmp_path):
    desk = desks(world())
    copies.copy_event(desk.place, tmp_path / "other.tally")
    same_file, apart = desks(at=other_station), desks(at=other_station, name="other.tally")
    set_ceremony(desk, Ceremony((TOP_TWO,)), None)
    with pytest.raises(Refusal, match="Someone else has changed the awards"):
        set_ceremony(same_file, Ceremony((JUNIORS,)), None)
    set_ceremony(apart, Ceremony((JUNIORS,)), None)
    merge(desk, apart)
    assert titles(desk) == ["Laptops disagree on the event's settings"]


def test_awards_follow_a_renamed_category_country_or_team_and_a_merged_competitor(desks):
    event = world()
    double = replace(who(event, 6), number=7, id="double")
    by_hand = Award(AwardFor.BY_HAND, name="Fair play", winners=(team_id("North"), double.id))
    desk = desks(
        with_awards(
            JUNIORS, Award(AwardFor.COUNTRY, "Japan", 1), by_hand, event=event.with_competitors([double])
        )
    )
    for group, old, new in (
        (Group.CATEGORY, "Under 18", "Juniors"),
        (Group.COUNTRY, "Japan", "Peru"),
        (Group.TEAM, "North", "Polar"),
    ):
        competitors.use_one_spelling(desk, group, [old], new)
    competitors.merge_competitors(desk, who(event, 6).id, double.id)
    assert winners(desk.event) == {
        "Juniors": [(1, "Ben")],
        "Best of Peru": [(1, "Ed")],
        "Fair play": [(None, "Polar"), (None, "Flo")],
    }


@pytest.mark.parametrize("count", [0, 6])
def test_the_list_travels_in_the_set_up_without_this_years_winners(desks, count):
    event = world()
    by_hand = Award(AwardFor.BY_HAND, name="Best puzzle", sponsor='From "Us"', other_winner="The Setters")
    listed = (
        by_hand,
        Award(AwardFor.COUNTRY),
        Award(AwardFor.COUNTRY, "Japan", 1),
        JUNIORS,
        Award(AwardFor.ROUND, event.rounds[1].id),
        TOP_TWO,
    )
    desk = desks(with_awards(*listed[:count], event=event, one_prize_each=True))
    again = events.defined_event(write("again.toml", events.definition_of(desk.event)))
    wanted = desk.event.ceremony.with_id_replaced(event.rounds[1].id, again.rounds[1].id)
    assert again.ceremony == wanted.with_each(lambda award: replace(award, other_winner=""))
    rounds.remove_round(desk, event.rounds[1])
    assert 'for = "round"' not in events.definition_of(desk.event)


@pytest.mark.parametrize(
    ("award", "complaint"),
    [
        ('for = "best"', 'cannot be “best”. Use one of: "overall"'),
        ('for = "category"', "needs a category"),
        ('for = "by-hand"', "needs a name"),
        ('for = "round"\nround = 2', "round: it cannot be 2. Use 1 to 1"),
        ('for = "overall"\nplaces = 0', "it cannot be 0. Use 1 to 10000"),
        ('for = "teams"\ncategory = "U18"', "“category” is not a known key"),
        ('for = "country"\nplaces = 2', "“places” is not a known key"),
        ("places = 2", "for is missing"),
    ],
)
def test_a_wrong_award_in_a_definition_is_refused_with_its_place(cli, award, complaint):
    write("e.toml", f'name = "E"\n[[rounds]]\nname = "A"\n[[awards]]\n{award}\n')
    said = cli("new", "event.tally", "--from", "e.toml", status=1).err
    assert all(text in said for text in ("e.toml", "award 1", complaint))


def test_top_says_that_it_changes_nothing_in_an_own_list(desks, cli):
    desks(with_awards(TOP_TWO))
    assert "own list of awards" in cli("report", "event.tally", "announcer", "--top", 5).err
