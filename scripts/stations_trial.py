"""Eight stations enter a whole event on one server at once, and the server crashes half way.

    python -m scripts.stations_trial [--competitors 250] [--stations 8]

Every tenth paper is given to two stations, in different versions. It needs PostgreSQL installed, and starts a
server of its own.
"""

import argparse
import multiprocessing
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Barrier
from threading import Event as Signal

from app.domain.event import Event
from app.domain.papers import Paper, Status
from app.domain.places import Server
from app.domain.refusal import Outdated, StorageTrouble
from app.services import copies, papers
from app.services.demo import demo_event
from app.services.desk import Desk
from app.services.station import Station
from scripts.throwaway_server import ThrowawayServer

_EVERY_NTH_IS_CONTESTED = 10
_SECONDS_DOWN = 1
_SECONDS_OF_PATIENCE = 120


@dataclass
class Log:
    """What one station was told."""

    marker: str
    confirmed: list[Paper] = field(default_factory=list)
    clashes: list[Paper] = field(default_factory=list)
    failed_tries: int = 0


def every_paper(event: Event) -> list[Paper]:
    return [paper for round_ in event.rounds for paper in event.pile(round_.id).values()]


def deal(pile: Sequence[Paper], stations: int) -> list[list[Paper]]:
    """Both versions of a contested paper lie about equally deep in their piles, so the two saves race."""
    piles: list[list[Paper]] = [[] for _ in range(stations)]
    for at, paper in enumerate(pile):
        piles[at % stations].append(paper)
        if at % _EVERY_NTH_IS_CONTESTED == 0:
            rival = (at + 1 + at // _EVERY_NTH_IS_CONTESTED % (stations - 1)) % stations
            piles[rival].append(Paper(paper.round_id, paper.entrant_id, Status.TOTAL, total=0))
    return piles


def save_patiently(desk: Desk, paper: Paper, log: Log) -> None:
    give_up = time.monotonic() + _SECONDS_OF_PATIENCE
    while True:
        try:
            papers.save_paper(desk, paper)
        except Outdated:
            return log.clashes.append(paper)
        except StorageTrouble:
            if time.monotonic() > give_up:
                raise
            log.failed_tries += 1
            time.sleep(0.2)
        else:
            return log.confirmed.append(paper)


def mark(place: Server, home: Path, pile: Sequence[Paper], ready: Barrier, crashed: Signal) -> Log:
    station, log = Station(home), Log(home.name)
    station.set_marker(log.marker)
    with Desk.open(place, station) as desk:
        ready.wait(_SECONDS_OF_PATIENCE)
        for paper in pile:
            if paper is pile[-1]:  # however quick it is, no station finishes before the crash
                crashed.wait(_SECONDS_OF_PATIENCE)
            save_patiently(desk, paper, log)
    return log


def wait_for_papers(desk: Desk, count: int, stations: Sequence[Future[Log]]) -> None:
    while len(every_paper(desk.event)) < count and not any(station.done() for station in stations):
        time.sleep(0.1)
        desk.refresh()


def enter(server: ThrowawayServer, desk: Desk, piles: Sequence[Sequence[Paper]], folder: Path) -> list[Log]:
    assert isinstance(desk.place, Server)
    processes = multiprocessing.get_context("spawn")
    with processes.Manager() as manager, ProcessPoolExecutor(len(piles), processes) as pool:
        ready, crashed = manager.Barrier(len(piles)), manager.Event()
        stations = [
            pool.submit(mark, desk.place, folder / f"Station {number}", pile, ready, crashed)
            for number, pile in enumerate(piles, 1)
        ]
        wait_for_papers(desk, sum(map(len, piles)) // 2, stations)
        with server.stopped():
            crashed.set()
            time.sleep(_SECONDS_DOWN)
        return [station.result() for station in stations]


def faults(stored: Event, piles: Sequence[Sequence[Paper]], logs: Sequence[Log]) -> Iterator[str]:
    for log in logs:
        for paper in log.confirmed:
            found = stored.paper(paper.round_id, paper.entrant_id)
            if not (
                found and found.entered and (found.digest, found.entered.by) == (paper.digest, log.marker)
            ):
                yield f"Confirmed to {log.marker}, but not there: {stored.whose(paper.round_id, paper.entrant_id)}"
    dealt = Counter((paper.round_id, paper.entrant_id) for pile in piles for paper in pile)
    clashes = Counter((paper.round_id, paper.entrant_id) for log in logs for paper in log.clashes)
    for key, versions in dealt.items():
        if clashes[key] != versions - 1:
            yield f"{versions} versions, but {clashes[key]} clashes reported: {stored.whose(*key)}"


def trial(competitors: int, stations: int) -> list[str]:
    """Prints the figures, and returns the faults."""
    event = demo_event(competitors, finished=True)
    piles = deal(every_paper(event), stations)
    with ThrowawayServer(fsync=True) as server, tempfile.TemporaryDirectory() as folder:
        place, station, began = server.new_place(), Station(Path(folder)), time.monotonic()
        with Desk.create(place, replace(event, piles={}), station) as watching:
            logs = enter(server, watching, piles, Path(folder))
            watching.refresh()
        seconds = time.monotonic() - began
        with Desk.open(place, station) as desk:
            copies.check_integrity(desk)
    print(f"{stations} stations, {competitors} competitors, {len(event.rounds)} rounds, {seconds:.0f} s")
    print(f"Papers: {len(every_paper(event))}, of which confirmed: {sum(len(log.confirmed) for log in logs)}")
    contested = sum(map(len, piles)) - len(every_paper(event))
    print(f"Contested: {contested}, of which reported as clashes: {sum(len(log.clashes) for log in logs)}")
    print(f"Tries refused while the server was down: {sum(log.failed_tries for log in logs)}")
    missed = ["A station that only watched has missed a save."] * (watching.event != desk.event)
    return [*faults(desk.event, piles, logs), *missed]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--competitors", type=int, default=250)
    parser.add_argument("--stations", type=int, default=8, choices=range(2, 33), metavar="2..32")
    options = parser.parse_args()
    if found := trial(options.competitors, options.stations):
        sys.exit("\n".join(found))
    print("Every confirmed paper is there, and every clash was reported.")


if __name__ == "__main__":
    main()
