"""Only official teams take the team prizes."""

import pytest

from app.domain.competitors import Competitor, Participation
from app.domain.refusal import Refusal
from app.domain.rounds import Round
from app.reports.ceremony import slides
from app.review.printouts import on_the_wall
from app.services import competitors, finalising
from app.services.printouts import record_printed

from .builders import changed, event_of, report_json, with_totals
from .world import made, pages


def teams():
    people = [
        Competitor(1, "Ann", team="North B", official=False),
        Competitor(2, "Ben", team="North B"),
        Competitor(3, "Cyrus", team="South"),
        Competitor(4, "Dinah", team="South"),
    ]
    return with_totals(event_of(Round("Round 1"), people=people, scoring="sum"), [90, 80, 70, 60])


def team_prizes(desk):
    return [str(slide) for slide in slides(desk.results) if slide.prize == "Teams" and slide.shown]


def test_a_team_is_official_when_all_its_members_are(desks, cli):
    desk = desks(teams())
    rows = report_json(cli, "teams")["rows"]
    assert [(row["name"], row["rank"], row["official_rank"]) for row in rows] == [
        ("North B", 1, None),
        ("South", 2, 1),
    ]
    assert team_prizes(desk) == ["1st: South"]
    assert "Best team: South" in pages(desk.event, "book")[0]


def test_the_organiser_can_say_otherwise_and_that_follows_a_new_name(desks):
    desk = desks(teams())
    for kind in "teams", "announcer":
        record_printed(desk, made(desk, kind))
    north = next(iter(desk.event.teams.values()))
    competitors.set_team_official(desk, north, True)
    assert {sheet.changes for sheet in on_the_wall(desk.results)} == {
        "a team has become official or unofficial"
    }
    competitors.rename_team(desk, north, "North")
    assert team_prizes(desks()) == ["2nd: South", "1st: North"]
    finalising.finalise(desk)
    with pytest.raises(Refusal, match="The event is final"):
        competitors.set_team_official(desk, desk.event.find_entrant("North"), None)


@pytest.mark.parametrize("kind", ["slides", "announcer", "certificates"])
def test_a_disqualified_member_is_not_named_with_the_team(kind):
    text = " ".join(pages(changed(teams(), 4, participation=Participation.DISQUALIFIED), kind))
    assert "South" in text
    assert "Dinah" not in text
