"""What the window's thread and those beside it may do at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest

from app.services import copies
from app.services.desk import Desk

from .builders import event_of, scores, ticks
from .laptops import history_of, save


def at_once(*works):
    start = Barrier(len(works))

    def run(work):
        start.wait()
        return work()

    with ThreadPoolExecutor(len(works)) as pool:
        return list(pool.map(run, works))


@pytest.mark.on_server
def test_copies_that_are_made_at_once_are_each_whole(desks, server, station, tmp_path):
    desk = desks(event_of(ticks(10, 20)))
    save(desk, 1, ["r", "w"])
    targets = [server.new_place(), *(tmp_path / f"{name}.tally" for name in "abcde")]
    at_once(*(partial(copies.copy_event, desk.place, target) for target in targets))
    for target in targets:
        with Desk.open(target, station) as copy:
            assert (scores(copy), history_of(copy)) == ({1: "10"}, history_of(desk))
