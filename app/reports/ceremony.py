"""The order of the ceremony, which the projector, the slides and the announcer's list all follow."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from ..domain.printouts import TOP, Request
from ..domain.refusal import listed
from ..domain.text import join_with_dots
from ..language import tr, tr_context
from ..language.alphabet import alphabetical
from ..language.ordinals import ordinal
from ..scoring.results import Ranking, Results, Standing, ranking_title
from .people import country_of, decided_by, event_line, unofficial
from .standings import papers_in
from .table import EMPTY, Cell, Column, ColumnKind, Row, Table, Tone, seal

_PODIUM = 3
_NAMES_A_SLIDE = 12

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
        names = listed([each.competitor.latin_name or each.competitor.name for each in self.shown], 3)
        if self.stage is Stage.PLACE:
            return tr("{ordinal}: {names}", ordinal=ordinal(self.shown[0].rank or 0), names=names)
        return names or (tr("Podium") if self.stage is Stage.PODIUM else self.prize)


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
    winners = results.best_of_each_country if results.event.rules.best_of_country else []
    best = sorted((s for s in winners if s.total), key=lambda s: alphabetical(country_of(s.competitor)))
    for start in range(0, len(best), _NAMES_A_SLIDE):
        yield Slide(Stage.LIST, tr("Best of each country"), tuple(best[start : start + _NAMES_A_SLIDE]))


def _who(places: tuple[Tied, ...]) -> list[list[str]]:
    return [[standing.competitor.id for standing in tied] for tied in places]


def _main_prize(ranking: Ranking | str, winners: int) -> str:
    if ranking is Ranking.OFFICIAL:
        return tr("The official top {count}", count=winners) if winners > 1 else tr("The official winner")
    return tr("The top {count}", count=winners) if winners > 1 else tr("The winner")


def _lesser_prizes(results: Results, top: int) -> Iterator[Slide]:
    """The categories and teams, and then whichever of the overall and official rankings does not name the champion."""
    (_, main_standings), *others = results.podium_first
    prizes = results.event.rules.prize_places
    for ranking, standings in others:
        if ranking is Ranking.TEAMS or not isinstance(ranking, Ranking):
            yield from _reveal(ranking_title(ranking), _places(standings, prizes))
    for ranking, standings in others:
        if ranking is Ranking.OVERALL or ranking is Ranking.OFFICIAL:
            places = _places(standings, prizes)
            # Where both go to the same people, the first would only give the ending away.
            if _who(places) != _who(_places(main_standings, min(top, prizes))):
                yield from _reveal(
                    tr("Overall ranking") if ranking is Ranking.OVERALL else tr("Official ranking"), places
                )


def slides(results: Results, top: int = TOP) -> list[Slide]:
    ranking, standings = results.podium_first[0]
    best, podium = _places(standings, top), _places(standings, _PODIUM)
    return [
        Slide(Stage.OPENING, tr("Prize ceremony")),
        *_countries(results),
        *_lesser_prizes(results, top),
        *_reveal(_main_prize(ranking, min(top, sum(map(len, best)))), best),
        *([Slide(Stage.PODIUM, tr("Congratulations"), earlier=podium)] if podium else []),
    ]


def _place_cell(slide: Slide, standing: Standing) -> Cell:
    if slide.stage is not Stage.PLACE:
        return EMPTY
    return Cell(ordinal(standing.rank or 0) + (" =" if slide.shown[1:] else ""))


def _about(results: Results, slide: Slide, standing: Standing) -> Cell:
    who = standing.competitor
    notes = [unofficial(who), decided_by(standing)] if slide.stage is Stage.PLACE else []
    members = results.event.members(who) if who.id in results.event.teams else []
    names = ", ".join(member.latin_name or member.name for member in members if not member.disqualified)
    return Cell(names or join_with_dots(country_of(who), *notes))


def announcer_table(results: Results, top: int = TOP) -> Table:
    sequence = slides(results, top)
    has_latin_names = any(standing.competitor.latin_name for slide in sequence for standing in slide.shown)
    rows: list[Row] = []
    for step, slide in enumerate(sequence, 1):
        for standing in slide.shown:
            who = standing.competitor
            cells = [Cell(str(step), step), Cell(slide.prize), _place_cell(slide, standing), Cell(who.name)]
            if has_latin_names:
                cells.append(Cell(who.latin_name))
            cells += [_about(results, slide, standing), Cell(standing.shown_total, -len(rows))]
            is_first = slide.stage is Stage.PLACE and standing.rank == 1
            rows.append(Row(cells, who, Tone.WINNER if is_first else Tone.PLAIN))
    columns = [
        Column(tr("Step"), ColumnKind.NUMBER, key="step"),
        Column(tr("Prize"), ColumnKind.TEXT, key="prize"),
        Column(tr_context("in a ranking", "Place"), ColumnKind.RANK, key="place"),
        Column(tr("Name"), ColumnKind.NAME, width=1.2, key="name"),
        *([Column(tr("Latin name"), ColumnKind.NAME, key="latin_name")] if has_latin_names else []),
        Column(tr_context("more about a prize winner", "About"), ColumnKind.TEXT, width=3.2, key="about"),
        Column(tr("Total"), ColumnKind.SCORE, key="total"),
    ]
    has_ties = any(slide.stage is Stage.PLACE and slide.shown[1:] for slide in sequence)
    return Table(
        event_line(results.event),
        tr("Announcer's list"),
        tr("In reading order. A step is one click of the ceremony."),
        columns,
        rows,
        state=papers_in(results),
        seal=seal(results.is_final()),
        legend=tr("=  shared") if has_ties else "",
        request=Request("announcer", top=top),
    )
