"""Make the sample of the newest file format: python -m tests.data.make_format_sample

Run it once, when a format is added, and write what the sample holds beside it, in a .toml of the same name.
The samples of released formats are never made again: they stand for the files that events already have.
"""

import struct
import tempfile
import zlib
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from app.domain.awards import Award, AwardFor, Ceremony
from app.domain.births import BirthCategory
from app.domain.bonus import Bonus
from app.domain.competitors import Competitor, Participation
from app.domain.finish import Finish
from app.domain.identity import team_id
from app.domain.kinds import Incomplete, Items, ShareOfBest
from app.domain.papers import Paper, Status
from app.domain.printouts import Request
from app.domain.rounds import Round
from app.domain.rules import PlayOffStarts
from app.domain.solutions import Box, Solution, fingerprint
from app.domain.timetable import Break
from app.models.databases.database import FORMAT_VERSIONS
from app.services import (
    awards,
    competitors,
    copies,
    documents,
    events,
    finalising,
    papers,
    printouts,
    protests,
    rounds,
    solutions,
    timetable,
)
from app.services.desk import Desk
from app.services.station import Station

from ..builders import event_of, every_kind, paper, pts, puzzle, ticks, who
from ..laptops import merge, save, saved


def one_pixel():
    def chunk(content):
        return struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))

    header = b"IHDR" + struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, [header, b"IDAT" + zlib.compress(b"\0\0"), b"IEND"]))


def set_up():
    people = [
        Competitor(
            1, "Győző Példa", "Hungary", "Owls", categories=("Open",), club="Példa Iskola", born="2015-03-04"
        ),
        Competitor(2, "山田 例子", "Japan", "Owls", categories=("Open",), latin_name="Yamada Reiko"),
        Competitor(3, "Ann Invented", "Ireland", "Foxes", official=False, categories=("Open",), born="1990"),
        Competitor(
            4,
            "Bo Madeup",
            "Sweden",
            "Foxes",
            categories=("Guests",),
            participation=Participation.WITHDRAWN,
            code="G1",
        ),
    ]
    first = replace(
        every_kind("Every kind"), starts=datetime(2030, 5, 4, 23, 30), minutes=100, stated_total=pts(756)
    )
    vama, ships, *others = first.puzzles
    grids = tuple(replace(part, label=f"A.{n}") for n, part in enumerate(ships.parts, 2))
    first = replace(
        first, puzzles=(replace(vama, label="A.1"), replace(ships, label="A.2-3", parts=grids), *others)
    )
    sprint = ticks(
        10, 20, 30, name="Sprint", minutes=20, bonus=Bonus(pts(10), pts(0.5)), wrong_answer=pts(-2)
    )
    unclear = Round("All night", (puzzle("Mystery", Incomplete("no points are given")),), continuous=True)
    listed = (
        first,
        replace(sprint, protests_until=datetime(2030, 5, 5, 3)),
        ticks(100, 50, name="Teams", team=True),
        unclear,
        Round(
            "Grid",
            (
                puzzle("Words", Items(10, pts(1))),
                puzzle("Packing", ShareOfBest(pts(9), "highest")),
                puzzle("Extra", 2),
            ),
            bonus=Bonus(pts(5), per_error=pts(2)),
            only=("Open",),
            best_puzzles=2,
        ),
    )
    rules = {
        "scoring": "sum",
        "second_check": True,
        "tie_breaks": ("round:2", "last-round"),
        "divisions": ("Open", "Guests"),
        "birth_categories": (BirthCategory("Under 18", "2012"),),
        "team_best": 1,
        "team_tie_breaks": ("time-left",),
        "play_off_starts": PlayOffStarts(2, 90),
    }
    return replace(event_of(*listed, people=people, **rules), name="Format Open", place="Nowhere")


def mark(desk):
    papers.check_paper(desk, save(desk, 1, ["r", "r", "w", "n8", "n12", "v17", "aRRWW, RRWW", "p6.5"]))
    save(desk, 2, ["p15", "b", "r", "n3", "n11", "v12", "aWWRR", "p2"], total=607)
    save(desk, 3, total=120)
    save(desk, 4, status=Status.ABSENT)
    papers.save_paper(desk, replace(paper(desk.event, 1, ["r", "r", "r"], round_=2), minutes_left=3))
    early = paper(desk.event, 2, ["r", "w", "r"], round_=2)
    papers.save_paper(desk, replace(early, minutes_left=4, minor_mistake=True))
    save(desk, 3, round_=2, status=Status.SAT_OUT)
    papers.save_paper(
        desk, paper(desk.event, 1, ["n9", "v30", "r"], round_=5).with_finish(Finish(135, errors=1))
    )
    save(desk, 2, ["n1", "v20", "r"], round_=5)
    teams = desk.event.rounds[2]
    papers.save_paper(
        desk, Paper(teams.id, team_id("Owls"), marks={teams.parts[0].key: "r", teams.parts[1].key: "b"})
    )


def correct(desk):
    first, sprint = desk.event.rounds[:2]
    papers.adjust_paper(desk, saved(desk, 3), pts(-5), "Started early")
    rounds.set_void(desk, sprint.id, sprint.puzzles[2], True)
    for number, claim in (2, "Vama is whole"), (1, "Battleships b is right"), (3, "A page was missed"):
        protests.log_protest(
            desk, first.id, who(desk.event, number).id, first.parts[0].key * (number == 2), claim
        )
    upheld, rejected, _ = desk.event.protests_in_force
    protests.uphold(desk, upheld, "It is", mark="r")
    protests.reject(desk, rejected, "Two ships touch")


def give_solution(desk):
    first, picture = desk.event.rounds[0], fingerprint(one_pixel())
    solution = Solution(picture, "booklet", 2, Box(50, 110.5, 190, 250))
    solutions.set_solutions(desk, first, {first.parts[0].key: solution}, {picture: one_pixel()})


def publish(desk):
    timetable.save_break(desk, Break("Breakfast", datetime(2030, 5, 5, 7), 45))
    events.set_language(desk, "hu")
    give_solution(desk)
    events.set_logo(desk, one_pixel())
    events.set_play_off(desk, [who(desk.event, number).id for number in (2, 1)])
    finalising.finalise(desk, desk.event.rounds[1].id)
    printouts.record_printed(desk, documents.report(desk, Request("round", desk.event.rounds[1].id)))
    printouts.record_printed(desk, documents.report(desk, Request("slips", desk.event.rounds[1].id)))
    by_hand = Award(
        AwardFor.BY_HAND, name="Neatest paper", sponsor="From the desk", winners=(who(desk.event, 3).id,)
    )
    listed = by_hand, Award(AwardFor.CATEGORY, "Under 18", 1), Award(AwardFor.OVERALL, places=1)
    awards.set_ceremony(desk, Ceremony(listed, one_prize_each=True), None)


def disagree(desk, spare):
    save(spare, 3, total=125)
    competitors.add_competitor(spare, Competitor(5, "Late Entrant", categories=("Guests",)))
    save(desk, 3, total=130)
    merge(desk, spare)


def station(folder, name, marker):
    """With a name of its own, in place of the computer's."""
    made = Station(folder / name)
    made.remember("station", name)
    made.set_marker(marker)
    return made


def make(target, folder):
    with Desk.create(target, set_up(), station(folder, "main-desk", "Day shift")) as desk:
        for step in mark, correct, publish:
            step(desk)
        copies.copy_event(target, folder / "spare.tally")
        with Desk.open(folder / "spare.tally", station(folder, "spare-desk", "Night shift")) as spare:
            disagree(desk, spare)
        save(desk, 5, total=1)
        competitors.remove_competitors(desk, [who(desk.event, 5).id])
        desk.undo()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        make(Path(__file__).with_name(f"{FORMAT_VERSIONS[-1]}.tally"), Path(scratch))
