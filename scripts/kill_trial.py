"""Kill the window at random moments while it saves papers, and look at what is left. Linux and macOS.

python -m scripts.kill_trial [--kills 1000] [--seed 1]
"""

import json
import os
import random
import signal
import sys
import tempfile
import time
import traceback
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from typing import TextIO

from PySide6.QtWidgets import QApplication

from app.domain.competitors import Competitor
from app.domain.event import Event
from app.domain.refusal import Refusal
from app.services import copies
from app.services.desk import Desk
from app.services.station import Station

from .keyboard import keys_for, open_window, plain_round, press, random_marks

_COMPETITORS = 40
_KILLS_AN_EVENT = 50
_LONGEST_WAIT = 0.03  # seconds after the last Enter of a paper: several times as long as its save

Marks = dict[str, str]


def _mark_until_killed(file: Path, seed: int, pipe: TextIO) -> None:
    """Says which paper it is about to save, and again once the screen has confirmed it."""
    QApplication([])
    _, workspace = open_window(file)
    desk, chance = workspace.live.desk, random.Random(seed)
    for draft in workspace.live.drafts.papers():
        workspace.live.drafts.drop(*draft)
    workspace.mark.loop.close_paper()
    while True:
        round_, who = desk.event.rounds[0], chance.choice(desk.event.roster)
        marks = random_marks(chance, round_)
        keys = keys_for(desk.event, round_, who, marks)
        for key in keys[:-1]:
            press(key)
        print(json.dumps(["saving", who.id, marks]), file=pipe, flush=True)
        press(keys[-1])
        assert workspace.mark.prompt.message.headline.startswith(f"Saved: {who}")
        print(json.dumps(["confirmed", who.id, marks]), file=pipe, flush=True)


def _run_and_kill(file: Path, chance: random.Random) -> list[tuple[str, str, Marks]]:
    """Forked, so that a thousand starts do not each import Qt."""
    seed, (reading, writing) = chance.getrandbits(32), os.pipe()
    if not (child := os.fork()):
        try:
            _mark_until_killed(file, seed, os.fdopen(writing, "w"))
        finally:
            traceback.print_exc()
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        lines = [pipe.readline() for _ in range(chance.choice([1, 3, 5]))]
        time.sleep(_LONGEST_WAIT * chance.random() ** 2)
        os.kill(child, signal.SIGKILL)
        if not os.WIFSIGNALED(os.waitpid(child, 0)[1]):
            sys.exit("The program ended before it was killed.")
        return [json.loads(line) for line in [*lines, *pipe] if line.endswith("\n")]


def _stored(file: Path) -> dict[str, Marks]:
    with Desk.open(file, Station()) as desk:
        copies.check_integrity(desk)
        return {who: dict(paper.marks) for who, paper in desk.event.pile(desk.event.rounds[0].id).items()}


def _one_kill(file: Path, chance: random.Random) -> Counter[str]:
    confirmed = _stored(file)
    said = _run_and_kill(file, chance)
    counts = Counter({"kills": 1, "kills inside a transaction": Path(f"{file}-journal").exists()})
    confirmed |= {who: marks for what, who, marks in said if what == "confirmed"}
    counts["papers confirmed"] = sum(what == "confirmed" for what, _, _ in said)
    try:
        stored = _stored(file)
    except Refusal as refusal:
        sys.exit(f"A file was damaged: {refusal}")
    # The paper that was on its way may be there whole, or not at all.
    if stored not in (confirmed, confirmed | {said[-1][1]: said[-1][2]}):
        sys.exit(f"A confirmed paper is missing from {file}, or one is half saved.")
    return counts


def trial(folder: Path, kills: int, seed: int) -> Counter[str]:
    os.environ.update(QT_QPA_PLATFORM="offscreen", TALLYROOM_HOME=str(folder / "home"))
    chance, counts = random.Random(seed), Counter[str]()
    event = Event("Kill trial", rounds=(plain_round("Round 1", range(5, 65, 5)),))
    event = event.with_competitors(Competitor(n, f"Solver {n}") for n in range(1, _COMPETITORS + 1))
    for kill in range(kills):
        file = folder / f"{kill // _KILLS_AN_EVENT}.tally"
        if not file.exists():
            Desk.create(file, event, Station()).close()
        counts.update(_one_kill(file, chance))
    return counts


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        outcome = trial(Path(scratch), options.kills, options.seed)
    print(*(f"{count:,} {what}" for what, count in outcome.items()), "none lost, no file damaged", sep=", ")
