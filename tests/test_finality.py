"""A change from outside a final round leaves its table as it is, or reopens it."""

import shutil
from dataclasses import replace

import pytest

from app.domain.competitors import Competitor, Participation
from app.domain.printouts import Request
from app.domain.rounds import Round
from app.domain.stamps import Check, Stamp
from app.review.printouts import on_the_wall
from app.review.tasks import tasks
from app.scoring.results import Results
from app.services import competitors, documents, events, finalising
from app.services.printouts import record_printed
from app.services.rehearsal import Rehearsal

from .builders import event_of, pts, report_json, who, with_totals, write
from .laptops import history_of, merge, save


def three_rounds():
    """No. 4 has no paper in the first, and No. 1 none in the second."""
    return with_totals(
        event_of(*map(Round, "ABC"), people=4), [800, 780, 320], [None, 10, 20, 30], [5, 6, 7, 8]
    )


def print_sheet(desk, request):
    record_printed(desk, documents.report(desk, request))


@pytest.fixture
def desk(desks):
    made = desks(three_rounds())
    for round_ in made.event.rounds[:2]:
        finalising.finalise(made, round_.id)
    print_sheet(made, Request("round", made.event.rounds[0].id))
    print_sheet(made, Request("standings"))
    return made


def final(desk):
    return "".join(round_.name for round_ in desk.event.rounds if desk.results.is_final(round_.id))


def stale(desk):
    return {sheet.title: sheet.changes for sheet in on_the_wall(desk.results) if sheet.changes}


def set_status(desk, number, participation):
    competitors.change_competitor(desk, replace(who(desk.event, number), participation=participation))


def disqualify_the_winner(desk):
    set_status(desk, 1, Participation.DISQUALIFIED)


def change_the_scale(desk):
    events.change_rules(desk, scale=pts(100))


def add_late_entrant(desk):
    competitors.add_competitor(desk, Competitor(5, "Late"))


@pytest.mark.parametrize(
    ("change", "reopened", "cause", "still_final"),
    [
        (disqualify_the_winner, "A", "disqualified since: No. 1 Solver 1", "B"),
        (change_the_scale, "A, B", "the rules have changed", ""),
    ],
)
def test_a_change_to_a_final_table_reopens_it_and_says_why(
    desk, caplog, change, reopened, cause, still_final
):
    sentence = f"This reopens {reopened} ({cause})."
    assert (Rehearsal(desk, change).reopening, final(desk)) == (sentence, "AB")
    change(desk)
    assert (final(desk), desk.event.is_locked(desk.event.rounds[0].id)) == (still_final, False)
    assert caplog.messages == [sentence]
    assert sentence in [line.command.reason for line in history_of(desk)]
    assert stale(desk) == {"A": f"no longer final; {cause}", "Standings": cause}
    desk.undo()
    assert (final(desk), stale(desk)) == ("AB", {})


@pytest.mark.parametrize(
    "change",
    [
        add_late_entrant,
        lambda desk: set_status(desk, 4, Participation.WITHDRAWN),
        lambda desk: events.change_rules(desk, rounds_each=2, prize_places=1),
    ],
)
def test_other_changes_leave_the_table_and_its_sheet_as_they_are(desk, cli, change):
    before = report_json(cli, "round", "--round", "1")
    change(desk)
    assert (final(desk), report_json(cli, "round", "--round", "1")) == ("AB", before)
    assert "A" not in stale(desk)


def test_a_late_entrant_is_a_task_and_is_missing_again_once_the_round_is_reopened(desk):
    add_late_entrant(desk)
    [task] = [task for task in tasks(desk.results) if task.topic == "Late entrant"]
    assert task.text.startswith("No. 5 Late came after these were finalised, and has no score in them: A, B.")
    finalising.reopen(desk, task.round_id, "The late entrant has a paper")
    assert [who.number for who in desk.results.progress(task.round_id).missing] == [4, 5]


def test_a_round_finalised_in_the_first_format_is_guarded_too(desks):
    event = three_rounds()
    first = event.rounds[0].id
    desk = desks(
        replace(event, locks={first: Check(Stamp("", "2030-01-01T00:00", 1), Results(event).digest(first))})
    )
    add_late_entrant(desk)
    assert (final(desk), desk.results.progress(first).expected) == ("A", 4)
    disqualify_the_winner(desk)
    assert final(desk) == ""


def test_an_import_goes_ahead_with_one_warning(desks, cli):
    """The final sheet names the team that it lacks."""
    desk = desks(event_of(Round("Relay", team=True), people=[Competitor(1, "Ann", team="Owls")]))
    finalising.finalise(desk, desk.event.rounds[0].id)
    words = (
        "import",
        "event.tally",
        "competitors",
        write("people.csv", "Number,Name,Team\n1,Ann,Foxes\n"),
        "--replace",
    )
    assert "This reopens Relay (the list of competitors has changed)." in cli(*words, "--dry-run").err
    assert cli(*words).err.count("This reopens Relay") == 1
    desk.refresh()
    assert final(desk) == ""


def test_a_merge_that_changes_a_final_table_says_so_and_leaves_a_task_with_the_cause(desks, other_station):
    desk = desks(three_rounds())
    shutil.copy("event.tally", "other.tally")
    other = desks(at=other_station, name="other.tally")
    finalising.finalise(desk, desk.event.rounds[0].id)
    add_late_entrant(other)
    merge(desk, other)
    assert final(desk) == "A"
    disqualify_the_winner(other)
    assert "A is then no longer final (disqualified since: No. 1 Solver 1)." in merge(desk, other).lines()
    assert str(tasks(desk.results)[0]) == (
        "No longer final: A has changed since it was finalised (disqualified since: No. 1 Solver 1)."
        " Finalise it again, or reopen it to make changes."
    )


def test_an_undo_from_before_another_laptop_finalised_warns(desks, other_station, cli):
    desk = desks(three_rounds())
    change_the_scale(desk)
    finalising.finalise(desks(at=other_station), desk.event.rounds[0].id)
    assert cli("undo", "event.tally").err == "Warning: A is then no longer final (the rules have changed).\n"


def test_a_new_best_score_is_named_rather_than_everyone_whose_share_it_lowers(desk):
    save(desk, 1, total=16, round_=3)
    assert stale(desk) == {"Standings": "the best score of C went from 8 to 16"}
