"""Fourteen invented rounds, which between them use every kind of puzzle."""

import random
from datetime import datetime, timedelta

from ...domain.kinds import AnswerKey, Items, Judged, Kind, Ranked, Whole
from ...domain.points import ONE
from ...domain.rounds import Part, Puzzle, Round
from ...language import tr

_GENRES = (
    "Akari,Anglers,Aquarium,Battleships,Cave,Compass,Coral,Country Road,Double Block,Easy as ABC,Fillomino,"
    "Heyawake,Hitori,Kakuro,Kropki,LITS,Magnets,Masyu,Minesweeper,Nurikabe,Pentominous,Shakashaka,Shikaku,"
    "Skyscrapers,Slitherlink,Snake,Star Battle,Statue Park,Sudoku,Tapa,Tents,Yajilin,Yin-Yang"
)
_AUTHORS = (
    "The Early Birds,Loop Society,Grid and Bear It,Pencil Shavings,The Shaded Cells,Afternoon Tea Club,"
    "The Optimisers,Midnight Oil,Night Owls,The Small Hours,Second Wind,Dawn Patrol,Last Legs,The Stand-ins"
)
_TOTAL = 1000 * ONE
_STEP = 5 * ONE
_FIRST_START = datetime(2030, 6, 1, 9)
_TOTALS_ONLY = 5
_MARKS = {10: 33, 3: 30}  # round 10 is the one being marked, and shows the longest paper


def _single(name: str, kind: Kind, note: str = "") -> Puzzle:
    return Puzzle(name, (Part(kind),), note)


def _in_parts(name: str, *points: int) -> Puzzle:
    return Puzzle(name, tuple(Part(Whole(each * ONE)) for each in points))


def _special_puzzles(position: int) -> list[Puzzle]:
    awards = tuple(award * ONE for award in (70, 55, 40, 25, 10))
    named = Part(Whole(20 * ONE), tr("small grid")), Part(Whole(45 * ONE), tr("large grid"))
    return {
        2: [_in_parts("Four Linked Grids", 20, 25, 20, 20, 20, 20)],
        4: [
            _single("Spot the Difference", Items(8, 5 * ONE, all=45 * ONE)),
            _single("Word Search", Items(12, 10 * ONE, miss=-5 * ONE)),
        ],
        6: [
            _single("Dot Chain", AnswerKey(40 * ONE, ("030012",))),
            _single("Two Colours", AnswerKey(55 * ONE, ("RRWW, RWRW", "WWRR, WRWR"))),
        ],
        7: [
            _single("Fewest Givens", Ranked(awards, "lowest")),
            _single("Longest Loop", Ranked(awards, "highest", "skip")),
            _single("Write a Puzzle", Judged(60 * ONE), tr("Half for a unique solution, half for elegance.")),
        ],
        10: [
            Puzzle("Twin Loops", named),
            _single("Shaded Loop", Whole(35 * ONE), tr("The loop alone is enough.")),
        ],
    }.get(position, [])


def _puzzles(position: int, chance: random.Random) -> tuple[Puzzle, ...]:
    special = _special_puzzles(position)
    count = _MARKS.get(position, chance.randint(16, 24)) - sum(len(puzzle.parts) for puzzle in special)
    steps = [2] * count
    weights = [chance.uniform(0.2, 3) for _ in steps]
    spare = (_TOTAL - sum(puzzle.maximum for puzzle in special)) // _STEP - sum(steps)
    for lucky in chance.choices(range(count), weights, k=spare):
        steps[lucky] += 1
    plain = []
    for genre in chance.sample(_GENRES.split(","), count):
        taken = [steps.pop() for _ in range(min(len(steps), chance.choice((1, 1, 1, 2))))]
        if taken:
            plain.append(_in_parts(genre, *(step * _STEP // ONE for step in sorted(taken))))
    return (*plain[:2], *special, *plain[2:])


def invented_rounds(chance: random.Random) -> tuple[Round, ...]:
    authors = _AUTHORS.split(",")
    return tuple(
        Round(
            tr("Round {number}", number=position),
            () if position == _TOTALS_ONLY else _puzzles(position, chance),
            author,
            _TOTAL,
            None if position == len(authors) else _FIRST_START + timedelta(minutes=110 * (position - 1)),
            100,
            continuous=position == len(authors),
        )
        for position, author in enumerate(authors, 1)
    )
