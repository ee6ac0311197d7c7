"""The order of the ceremony, which the projector, the slides and the announcer's list all follow."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from ..domain.printouts import TOP, Request
from ..domain.refusal import listed
from ..domain.text import join_with_dots
from ..scoring.results import Ranking, Results, Standing
from .people import event_line, member_names, ordinal, unofficial
from .standings import papers_in
from .table import EMPTY, Cell, Column, ColumnKind, Row, Table, Tone, seal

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


def _who(places: tuple[Tied, ...]) -> list[list[str]]:
    return [[standing.competitor.id for standing in tied] for tied in places]


def slides(results: Results, top: int = TOP) -> list[Slide]:
    (main, ranking), *others = results.podium_first
    prizes = results.event.rules.prize_places
    sequence = [Slide(Stage.OPENING, "Prize ceremony"), *_countries(results)]
    for title, standings in sorted(others, key=lambda prize: prize[0] in (Ranking.OVERALL, Ranking.OFFICIAL)):
        if title not in (Ranking.OVERALL, Ranking.OFFICIAL):
            sequence += _reveal(title, _places(standings, prizes))
        # Where the official and the overall prizes go alike, the first would only give the ending away.
        elif _who(places := _places(standings, prizes)) != _who(_places(ranking, min(top, prizes))):
            sequence += _reveal(f"{title} ranking", places)
    best, the = _places(ranking, top), "The official" if main == Ranking.OFFICIAL else "The"
    count = min(top, sum(map(len, best)))
    sequence += _reveal(f"{the} top {count}" if count > 1 else f"{the} winner", best)
    podium = _places(ranking, _PODIUM)
    return sequence + [Slide(Stage.PODIUM, "Congratulations", earlier=podium)] * bool(podium)


def _announcement(results: Results, step: int, slide: Slide, standing: Standing) -> list[Cell]:
    who, placed = standing.competitor, slide.stage is Stage.PLACE
    place = Cell(ordinal(standing.rank or 0) + " =" * (len(slide.shown) > 1)) if placed else EMPTY
    notes = [unofficial(who), standing.decided_by] * placed
    about = member_names(results.event, who) or join_with_dots(who.country, *notes)
    return [Cell(str(step), step), Cell(slide.prize), place, Cell(who.name), Cell(about)]


def announcer_table(results: Results, top: int = TOP) -> Table:
    rows: list[Row] = []
    for step, slide in enumerate(slides(results, top), 1):
        for standing in slide.shown:
            cells = [*_announcement(results, step, slide, standing), Cell(standing.shown_total, -len(rows))]
            first = slide.stage is Stage.PLACE and standing.rank == 1
            rows.append(Row(cells, standing.competitor, Tone.WINNER if first else Tone.PLAIN))
    columns = [
        Column("Step", ColumnKind.NUMBER),
        Column("Prize", ColumnKind.TEXT),
        Column("Place", ColumnKind.RANK),
    ]
    columns += [Column("Name", ColumnKind.NAME, width=1.2), Column("About", ColumnKind.TEXT, width=3.2)]
    return Table(
        event_line(results.event),
        "Announcer's list",
        "In reading order. A step is one click of the ceremony.",
        [*columns, Column("Total", ColumnKind.SCORE)],
        rows,
        state=papers_in(results),
        seal=seal(results.is_final()),
        legend="=  shared" * any(row.cells[2].text.endswith("=") for row in rows),
        request=Request("announcer", top=top),
    )
