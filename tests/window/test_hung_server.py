"""A real PostgreSQL whose processes are stopped, or whose event is moved away. The times are in the benchmark."""

import threading
from contextlib import contextmanager

import pytest
from sqlalchemy import event

from app.domain.commands import Action
from app.domain.refusal import EventMoved, Refusal, StorageTrouble
from app.models.databases import timed_connection
from app.services import copies, papers, rounds
from tests.builders import event_of, paper, puzzle, scores, ticks
from tests.laptops import history_of, save

pytestmark = pytest.mark.on_server


@pytest.fixture
def hang(server, monkeypatch):
    """Inside `with hang():` the server is silent. With a desk, from the moment when that sends its next commit."""
    monkeypatch.setattr(timed_connection, "SECONDS_OF_SILENCE", 1.0)

    @contextmanager
    def hanging(committing=None):
        def on_commit(connection):
            if connection.exec_driver_sql("SHOW transaction_read_only").scalar() == "off":
                server.hang()

        # Without this, a window that waited for ever would hang the tests rather than fail them.
        rescue = threading.Timer(40, server.resume)
        rescue.start()
        if committing:
            event.listen(committing.database._engine, "commit", on_commit)
        else:
            server.hang()
        try:
            yield
            assert rescue.is_alive()
        finally:
            rescue.cancel()
            server.resume()
            if committing:
                event.remove(committing.database._engine, "commit", on_commit)

    return hanging


def saves(desk):
    return sum(line.command.action is Action.SAVE_PAPER for line in history_of(desk))


@pytest.mark.parametrize("at_commit", [False, True])
def test_a_save_keeps_its_paper_and_is_stored_once_when_the_server_returns(launch, desks, hang, at_commit):
    person = launch(event_of(ticks(10, 20)))
    live = person.workspace.live
    person.type("1⏎11⏎30")
    with hang(live.desk if at_commit else None):
        person.type("⏎")
        assert person.prompt.startswith("Not saved")
        assert "does not answer" in person.prompt
        person.wait(lambda: live.is_out_of_reach and person.workspace.trouble.isVisible())
        person.type("+")
        assert (person.prompt[:9], len(live.drafts.all())) == ("Not saved", 1)
    person.wait(lambda: "can be reached again" in person.prompt)
    person.wait(lambda: scores(person) == ({1: "30"} if at_commit else {}))
    person.type("+")
    assert person.prompt.startswith("Saved: No. 1 Solver 1 – 30")
    assert (scores(desks()), saves(desks()), live.drafts.all()) == ({1: "30"}, 1, [])


def test_a_poll_gives_up_and_every_page_still_opens(launch, hang):
    person = launch(event_of(ticks(10, 20)))
    with hang():
        person.workspace.live.poll()
        person.wait(person.workspace.trouble.isVisible)
        assert "does not answer" in person.workspace.trouble.message.text()
        for name in "history", "overview", "results", "printing", "mark":
            assert person.page(name).isVisible()
    person.wait(person.workspace.trouble.isHidden)


def test_the_window_closes_and_the_half_entered_paper_is_there_next_time(launch, hang):
    person = launch(event_of(ticks(10, 20)))
    person.type("1⏎1")
    with hang():
        assert person.window.close()
    assert launch().prompt.startswith("This paper is half entered")


def test_a_change_that_was_committed_unconfirmed_is_not_made_twice(desks, hang, qtbot):
    desk = desks(event_of(ticks(10)))

    def add():
        rounds.add_puzzle(desk, desk.event.rounds[0].id, puzzle("Tapa", 20))

    with hang(desk), pytest.raises(StorageTrouble, match="does not answer"):
        add()
    qtbot.wait(1100)
    save(desk, 1, "r")
    with pytest.raises(Refusal, match="was saved after all"):
        add()
    assert [each.name for each in desk.event.rounds[0].puzzles] == ["Puzzle 1", "Tapa"]


def test_a_laptop_that_is_still_on_the_server_is_told_of_a_move_and_cannot_save(
    launch, desks, other_station, tmp_path
):
    person = launch(event_of(ticks(10, 20)))
    mover = desks(at=other_station)
    person.type("1⏎11⏎⏎" + "2⏎10")
    with copies.move_event(mover, tmp_path / "moved.tally") as moved:
        assert (scores(moved), save(moved, 3, "rr").solved) == ({1: "30"}, True)
    person.wait(person.workspace.trouble.isVisible)
    assert "moved off this server" in person.workspace.trouble.message.text()
    assert "by Other laptop" in person.workspace.trouble.message.text()
    person.type("⏎⏎")
    assert person.prompt.startswith("Not saved")
    with pytest.raises(EventMoved):
        papers.save_paper(desks(), paper(person.event, 3, "rr"))
    person.click("Use the server again…")
    person.click("Use the server")
    person.wait(person.workspace.trouble.isHidden)
    person.type("+")
    assert scores(person) == {1: "30", 2: "10"}


def test_a_move_that_fails_leaves_the_server_open(desks, tmp_path):
    desk = desks(event_of(ticks(10)))
    (tmp_path / "taken.tally").write_text("something else")
    with pytest.raises(Refusal):
        copies.move_event(desk, tmp_path / "taken.tally")
    assert save(desk, 1, "r")
