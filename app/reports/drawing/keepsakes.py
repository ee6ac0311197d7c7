"""What goes home with people: certificates, and the cover of the results book."""

from functools import partial

from ...domain.refusal import counted
from ...scoring.results import Results, Standing
from ..ceremony import ordinal
from ..people import dotted
from ..personal import honours
from ..table import PROVISIONAL, seal
from .canvas import ACCENT, INK, QUIET, WHITE, Align, Canvas, Leaf, PageSetup, Style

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


def _certificate(canvas: Canvas, results: Results, standing: Standing, among: str, also: list[str]) -> None:
    event, who, y = results.event, standing.competitor, canvas.height / 2 - 14 * (not results.event.logo)
    _frame(canvas, event.logo, 54)
    canvas.centred(event.name, y - 142, 26, ACCENT, bold=True)
    canvas.centred(event.place, y - 118, 14, QUIET)
    canvas.centred("C E R T I F I C A T E", y - 66, 15, _GILT, bold=True)
    canvas.centred(who.name, y - 4, 48, bold=True)
    canvas.centred(who.country, y + 26, 16, QUIET)
    _ornament(canvas, y + 52)
    canvas.centred(f"{ordinal(standing.rank or 0)} place", y + 104, 34, ACCENT, bold=True)
    canvas.centred(f"{among}, with a total of {standing.shown_total}", y + 130, 14)
    canvas.centred(dotted(*also), y + 153, 12, QUIET)
    canvas.line(canvas.width - 270, canvas.height - 80, canvas.width - 80, canvas.height - 80, INK, 0.6)
    canvas.text(
        "For the organisers",
        canvas.width - 270,
        canvas.height - 66,
        190,
        Style(10, False, QUIET, Align.CENTRE),
    )
    canvas.text(PROVISIONAL * (not results.is_final()), 80, canvas.height - 66, 190, Style(10, True, QUIET))


def certificate_leaves(results: Results, competitor_id: str, category: str, setup: PageSetup) -> list[Leaf]:
    """For everyone who is ranked and solved a round, best first."""
    solvers = {who for result in results.individual for who in result.ranks}
    ranked, also = [s for s in results.in_category(category) if s.rank], honours(results)
    among = f"of {counted(len(ranked), 'competitor')}" + f" in {category}" * bool(category)
    return [
        Leaf(
            setup.landscape,
            partial(
                _certificate,
                results=results,
                standing=s,
                among=among,
                also=also[s.competitor.id] * (not category),
            ),
            numbered=False,
        )
        for s in ranked
        if s.competitor.id in solvers and competitor_id in ("", s.competitor.id)
    ]


def cover_leaf(results: Results, setup: PageSetup) -> Leaf:
    event = results.event
    countries = len({who.country.casefold() for who in event.roster if who.country})
    podium = [
        standing for standing in results.standings if standing.rank and standing.rank <= 3 and standing.total
    ]

    def draw(canvas: Canvas) -> None:
        _frame(canvas, event.logo, 110)
        canvas.centred(event.name, 250, 32, ACCENT, bold=True)
        canvas.centred(event.place, 280, 15, QUIET)
        _ornament(canvas, 320)
        canvas.centred(f"{seal(results.is_final()).capitalize()} results", 385, 36, bold=True)
        for at, standing in enumerate(podium[:6]):
            canvas.centred(
                f"{ordinal(standing.rank or 0)}   {standing.competitor.name}",
                465 + at * 32,
                18,
                bold=standing.rank == 1,
            )
        figures = counted(len(event.roster), "competitor"), f"{countries} countries" * (countries > 1)
        canvas.centred(dotted(*figures, counted(len(event.rounds), "round")), canvas.height - 90, 13, QUIET)

    return Leaf(setup.portrait, draw, numbered=False)
