"""What goes home with people: certificates, and the cover of the results book."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

from ...domain.refusal import counted, listed
from ...domain.text import join_with_dots
from ...scoring.results import Ranking, Results, Standing
from ..honours import honours, ranking_words
from ..people import member_names, ordinal
from ..table import PROVISIONAL, seal
from .canvas import ACCENT, INK, QUIET, WHITE, Align, Canvas, Page, PageSetup, Style

_GILT = "#b8892b"


def _frame(canvas: Canvas, logo: bytes, top: float) -> None:
    canvas.box(24, 24, canvas.width - 48, canvas.height - 48, ACCENT)
    canvas.box(31, 31, canvas.width - 62, canvas.height - 62, WHITE)
    canvas.box(37, 37, canvas.width - 74, canvas.height - 74, WHITE, _GILT)
    if logo:
        canvas.image(logo, canvas.width / 2 - 90, top, 180, 64)


def _ornament(canvas: Canvas, y: float) -> None:
    middle = canvas.width / 2
    for side in 1, -1:
        canvas.line(middle + side * 22, y, middle + side * 170, y, _GILT, 0.9)
    for at in range(4):  # a corner of a puzzle's grid
        canvas.box(
            middle - 8 + at % 2 * 8, y - 8 + at // 2 * 8, 8, 8, _GILT if at in (0, 3) else WHITE, _GILT
        )


@dataclass(frozen=True)
class _Award:
    standing: Standing
    place: str
    among: str
    also: list[str]


def _awards(standings: list[Standing], noun: str, where: str, also: dict[str, list[str]]) -> list[_Award]:
    ranked = [s for s in standings if s.rank]
    holders = Counter(s.rank for s in ranked)
    return [
        _Award(
            s,
            f"{ordinal(s.rank or 0)} place{', shared' * (holders[s.rank] > 1)}",
            f"of {counted(len(ranked), noun)}{where}, with a total of {s.shown_total}",
            also.get(s.competitor.id, []),
        )
        for s in ranked
    ]


def _main_awards(results: Results) -> list[_Award]:
    """Where the podium is the official one, only the unofficial are given their overall place."""
    title, standings = results.podium_first[0]
    if title != Ranking.OFFICIAL:
        return _awards(standings, "competitor", "", honours(results))
    official = _awards(standings, "competitor", f" {ranking_words(title)}", honours(results, beside=title))
    overall = _awards(results.standings, "competitor", f" {ranking_words(Ranking.OVERALL)}", honours(results))
    return official + [award for award in overall if not award.standing.competitor.official]


def _team_awards(results: Results) -> list[_Award]:
    """An unofficial team takes no place, and so gets no certificate of its own."""
    noun = "official team" if results.event.unofficial_teams else "team"
    return _awards(results.official_team_standings, noun, "", {})


def _certificate(canvas: Canvas, results: Results, award: _Award) -> None:
    event, who = results.event, award.standing.competitor
    y, foot = canvas.height / 2 - 14 * (not event.logo), canvas.height - 66
    _frame(canvas, event.logo, 54)
    canvas.centred(event.name, y - 142, 26, ACCENT, bold=True)
    canvas.centred(event.place, y - 118, 14, QUIET)
    canvas.centred("C E R T I F I C A T E", y - 66, 15, _GILT, bold=True)
    canvas.centred(who.name, y - 8, 48, bold=True)
    canvas.centred(member_names(event, who) or who.country, y + 28, 16, QUIET)
    _ornament(canvas, y + 54)
    canvas.centred(award.place, y + 104, 34, ACCENT, bold=True)
    canvas.centred(award.among, y + 130, 14)
    canvas.centred(join_with_dots(*award.also), y + 153, 12, QUIET)
    canvas.line(canvas.width - 270, foot - 14, canvas.width - 80, foot - 14, INK, 0.6)
    canvas.text("For the organisers", canvas.width - 270, foot, 190, Style(10, False, QUIET, Align.CENTRE))
    canvas.text(PROVISIONAL * (not results.is_final()), 80, foot, 190, Style(10, True, QUIET))


def certificate_pages(results: Results, competitor_id: str, category: str, setup: PageSetup) -> list[Page]:
    """For everyone who is ranked and solved a round, best first, and then for the teams."""
    solvers = {who for result in results.individual for who in result.ranks}
    people = (
        _awards(results.in_category(category), "competitor", f" in {category}", {})
        if category
        else _main_awards(results)
    )
    teams = [] if category else _team_awards(results)
    awards = [a for a in people if a.standing.competitor.id in solvers] + [
        a for a in teams if a.standing.total
    ]
    return [
        Page(setup.landscape, partial(_certificate, results=results, award=award), numbered=False)
        for award in awards
        if competitor_id in ("", award.standing.competitor.id)
    ]


def cover_page(results: Results, setup: PageSetup) -> Page:
    event = results.event
    countries = len({who.country.casefold() for who in event.roster if who.country})
    podium = [s for s in results.podium_first[0][1] if s.rank and s.rank <= 3 and s.total]
    teams = [s.competitor.name for s in results.official_team_standings if s.rank == 1 and s.total]

    def draw(canvas: Canvas) -> None:
        _frame(canvas, event.logo, 110)
        canvas.centred(event.name, 250, 32, ACCENT, bold=True)
        canvas.centred(event.place, 280, 15, QUIET)
        _ornament(canvas, 320)
        canvas.centred(f"{seal(results.is_final()).capitalize()} results", 385, 36, bold=True)
        for at, standing in enumerate(podium[:6]):
            canvas.centred(
                f"{ordinal(standing.rank or 0)}   {standing.competitor.name}"
                + " (unofficial)" * (not standing.competitor.official),
                465 + at * 32,
                18,
                bold=standing.rank == 1,
            )
        canvas.centred(f"Best team: {listed(teams, 3)}" * bool(teams), 480 + len(podium[:6]) * 32, 16, ACCENT)
        figures = counted(len(event.roster), "competitor"), f"{countries} countries" * (countries > 1)
        canvas.centred(
            join_with_dots(*figures, counted(len(event.rounds), "round")), canvas.height - 90, 13, QUIET
        )

    return Page(setup.portrait, draw, numbered=False)
