"""A small invented world championship, with every rule that shows in a document."""

from dataclasses import replace

from app.domain.bonus import Bonus
from app.domain.competitors import Competitor
from app.domain.papers import Paper, Status
from app.domain.printouts import Request
from app.domain.rounds import Round
from app.reports.drawing.canvas import PageSetup
from app.scoring.results import Results
from app.services import documents
from app.services.document_kinds import DOCUMENTS

from .builders import event_of, paper, pdf_pages, pts, ticks, with_totals

LONG_NAME = "Maria de los Ángeles Wolfeschlegelsteinhausen-Bergerdorff y Fernández de Córdoba"


def team_paper(event, team, total, round_=3):
    owner = event.find_entrant(team)
    return Paper(event.rounds[round_ - 1].id, owner.id, Status.TOTAL, total=pts(total))


def world(winner="Ann"):
    """Ann 270, Ben 200, Cy and Di 140, Ed 60, Flo 10. Teams: South 580, North 570."""
    people = [
        Competitor(1, winner, "Norway", "North"),
        Competitor(2, "Ben", "Norway", "North", official=False, categories=("Under 18",)),
        Competitor(3, "Cy", "Greece", "South"),
        Competitor(4, "Di", "Greece", "South"),
        Competitor(5, "Ed", "Japan", categories=("Under 18",)),
        Competitor(6, "Flo", "Japan"),
    ]
    sprint = ticks(60, 40, name="Sprint", author="The Setters", bonus=Bonus(pts(10), pts(0.6)))
    event = event_of(
        sprint,
        Round("Classics"),
        Round("Relay", team=True),
        people=people,
        scoring="sum",
        best_of_country=True,
    )
    event = with_totals(event, [], [100, 100, 80, 80, 20, 10])
    marked = [paper(event, n, marks) for n, marks in enumerate(["rr", "rr", "rw", "rb", "br", "ww"], 1)]
    marked[0] = replace(marked[0], minutes_left=7)
    return event.with_papers([*marked, team_paper(event, "North", 100), team_paper(event, "South", 300)])


def made(source, kind, round_=0, **wishes):
    """From a desk, or more quickly from an event alone."""
    event = getattr(source, "event", source)
    request = DOCUMENTS[kind].narrowed(Request(kind, event.rounds[round_ - 1].id if round_ else "", **wishes))
    return (
        documents.together(Results(event), [request])
        if source is event
        else documents.report(source, request)
    )


def pages(source, kind, round_=0, **wishes):
    return pdf_pages(made(source, kind, round_, **wishes).as_pdf(PageSetup()).content)


def squeezed(text):
    """pypdf puts no space between some lines of different sizes."""
    return text.replace(" ", "")
