import pytest

from app.domain.protests import Ruling
from app.review.printouts import on_the_wall
from app.review.tasks import tasks
from app.scoring.results import Results
from app.services import copies, solutions
from app.services.demo import demo_event


def totals(results):
    return [(standing.competitor.name, standing.total) for standing in results.standings]


def test_the_sample_shows_every_part_of_the_product_and_has_little_to_do(cli, desks):
    cli("demo", "event.tally", "--no-window")
    desk = desks()
    event, results = desk.event, desk.results
    assert (len(event.teams) > 10, event.categories) == (True, ["Over 50", "Under 18"])
    assert [protest.ruling for protest in event.protests_in_force].count(Ruling.OPEN) == 1
    assert [round_.name for round_ in event.rounds if results.is_final(round_.id)] == ["Round 1"]
    assert sum(len(result.checked) for result in results.rounds.values()) >= 9
    assert [sheet.changes for sheet in on_the_wall(results)] == ["", "", ""]
    assert len(solutions.pictures_of(desk, event.rounds[9])) == len(event.rounds[9].parts)
    assert len(tasks(results, ())) <= len(tasks(Results(demo_event()), ())) + 1
    assert totals(results) == totals(Results(demo_event()))
    copies.check_integrity(desk)


@pytest.mark.parametrize("count", [1, 3])
def test_a_finished_sample_of_any_size_has_no_open_protest(cli, desks, count):
    cli("demo", "event.tally", "--no-window", "--finished", "--competitors", count, "--seed", 7)
    event = desks().event
    assert len(event.roster) == count
    assert all(protest.decided for protest in event.protests_in_force)
