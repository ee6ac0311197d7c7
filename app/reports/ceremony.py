"""The order of the ceremony, which the projector, the slides and the announcer's list all follow."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from ..domain.printouts import TOP
from ..domain.refusal import listed
from ..scoring.results import Results, Standing
from .people import event_line
from .standings import papers_in
from .table import EMPTY, Cell, Column, Role, Row, Table, seal

_PODIUM = 3
_NAMES_A_SLIDE = 12
_COUNTRIES = "Best of each country"

Tied = tuple[Standing, ...]


class Stage(Enum):
    OPENING = auto()
    HEADING = auto()
    PLACE = auto()
    LIST = auto()
    PODIUM = auto()


@dataclass(frozen=True)
class Slide:
    stage: Stage
    prize: str
    shown: Tied = ()
    earlier: tuple[Tied, ...] = ()  # the places revealed before this one, or the podium's; best first

    def __str__(self) -> str:
        names = listed([standing.competitor.name for standing in self.shown], 3)
        if self.stage is Stage.PLACE:
            return f"{ordinal(self.shown[0].rank or 0)}: {names}"
        return names or ("Podium" if self.stage is Stage.PODIUM else self.prize)


def ordinal(rank: int) -> str:
    return f"{rank}{'th' if rank % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(rank % 10, 'th')}"


def _places(standings: list[Standing], last: int) -> tuple[Tied, ...]:
    """Nobody takes a prize with no points."""
    winners = (
        standing for standing in standings if standing.rank and standing.rank <= last and standing.total
    )
    return tuple(tuple(tied) for _, tied in groupby(winners, lambda standing: standing.rank))


def _reveal(prize: str, places: tuple[Tied, ...]) -> Iterator[Slide]:
    if places:
        yield Slide(Stage.HEADING, prize)
    for at in reversed(range(len(places))):
        yield Slide(Stage.PLACE, prize, places[at], places[at + 1 :])


def _countries(results: Results) -> Iterator[Slide]:
    """By country, since the order of their totals would give the ending away."""
    best = sorted(
        (s for s in results.best_of_each_country if s.total), key=lambda s: s.competitor.country.casefold()
    )
    for start in range(0, len(best) * results.event.rules.best_of_country, _NAMES_A_SLIDE):
        yield Slide(Stage.LIST, _COUNTRIES, tuple(best[start : start + _NAMES_A_SLIDE]))


def slides(results: Results, top: int = TOP) -> list[Slide]:
    (_, overall), *others = results.prize_lists
    sequence = [Slide(Stage.OPENING, "Prize ceremony"), *_countries(results)]
    for title, standings in sorted(others, key=lambda prize: prize[0] == "Official"):
        sequence += _reveal(title, _places(standings, results.event.rules.prize_places))
    sequence += _reveal(f"The top {top}" if top > 1 else "The winner", _places(overall, top))
    podium = _places(overall, _PODIUM)
    return sequence + [Slide(Stage.PODIUM, "Congratulations", earlier=podium)] * bool(podium)


def announcer_table(results: Results, top: int = TOP) -> Table:
    rows: list[Row] = []
    for step, slide in enumerate(slides(results, top), 1):
        for standing in slide.shown:
            who, placed = standing.competitor, slide.stage is Stage.PLACE
            place = Cell(ordinal(standing.rank or 0) + " =" * (len(slide.shown) > 1)) if placed else EMPTY
            cells = [Cell(str(step), step), Cell(slide.prize), place, Cell(who.name), Cell(who.country)]
            rows.append(Row([*cells, Cell(standing.shown_total, -len(rows))], who))
    columns = [Column("Step", Role.NUMBER), Column("Prize", Role.TEXT, width=1.3), Column("Place", Role.RANK)]
    return Table(
        event_line(results.event),
        "Announcer's list",
        "In reading order. A step is one click of the ceremony.",
        [*columns, Column("Name", Role.NAME), Column("Country", Role.TEXT), Column("Total", Role.SCORE)],
        rows,
        state=papers_in(results),
        seal=seal(results.is_final()),
        legend="=  shared",
    )
