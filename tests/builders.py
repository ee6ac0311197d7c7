"""Short ways to write events and papers. Every competitor here is invented."""

import io
import json
from dataclasses import replace
from pathlib import Path

from pypdf import PdfReader

from app.domain.competitors import Competitor
from app.domain.event import Event
from app.domain.kinds import AnswerKey, Items, Judged, Ranked, Whole
from app.domain.papers import Paper, Status
from app.domain.points import parse_points, show_points
from app.domain.rounds import Part, Puzzle, Round
from app.domain.rules import Rules
from app.scoring.results import Results

ROOT = Path(__file__).resolve().parent.parent


def pts(value):
    return parse_points(str(value))


def puzzle(name, *kinds, note=""):
    return Puzzle(name, tuple(Part(Whole(pts(k)) if isinstance(k, int | float) else k) for k in kinds), note)


def ticks(*points, name="Round 1", **details):
    return Round(name, tuple(puzzle(f"Puzzle {n}", p) for n, p in enumerate(points, 1)), **details)


def ranked(*awards, best="lowest", **options):
    return Ranked(tuple(map(pts, awards)), best, **options)


def every_kind(name="Round 1"):
    return Round(
        name,
        (
            puzzle("Vama", 30, note="The black cells are enough."),
            puzzle("Battleships", 20, 35),
            puzzle("Differences", Items(8, pts(5), all=pts(45))),
            puzzle("Word Search", Items(12, pts(50), miss=pts(-10))),
            puzzle("Fewest", ranked(14, 11, 8)),
            puzzle("Bubbles", AnswerKey(pts(5), ("RRWW, RRWW",))),
            puzzle("Essay", Judged(pts(7))),
        ),
        author="The Setters",
    )


def event_of(*rounds, people=3, **rules):
    names = [f"Solver {n}" for n in range(1, people + 1)] if isinstance(people, int) else people
    competitors = [Competitor(n, name) if isinstance(name, str) else name for n, name in enumerate(names, 1)]
    return Event("Test Open", rules=Rules(**rules), rounds=rounds).with_competitors(competitors)


def who(event, number):
    return next(c for c in event.roster if c.number == number)


def paper(event, number, marks=None, *, round_=1, total=None, status=None):
    """Marks are the stored strings, in the booklet's order; None is not marked yet."""
    listed = event.rounds[round_ - 1]
    keyed = {part.key: mark for part, mark in zip(listed.parts, marks or (), strict=False) if mark}
    status = status or (Status.TOTAL if marks is None else Status.MARKED)
    return Paper(listed.id, who(event, number).id, status, keyed, None if total is None else pts(total))


def with_totals(event, *rounds):
    """A list of totals for each round, from competitor 1; None is no paper."""
    return event.with_papers(
        paper(event, number, round_=position, total=total)
        for position, totals in enumerate(rounds, 1)
        for number, total in enumerate(totals, 1)
        if total is not None
    )


def changed(event, number, /, **details):
    return event.with_competitors([replace(who(event, number), **details)])


def scores(source, round_=1):
    """Puzzle scores by competitor's number, as shown."""
    event = getattr(source, "event", source)
    found = Results(event).rounds[event.rounds[round_ - 1].id].scores
    return {event.competitors[id_].number: show_points(score) for id_, score in found.items()}


def marks_of(source, number, round_=1):
    event = getattr(source, "event", source)
    listed = event.rounds[round_ - 1]
    return [event.paper(listed.id, who(event, number).id).marks.get(part.key) for part in listed.parts]


def write(name, content):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return Path(name)


def report_json(cli, *words, event="event.tally"):
    return json.loads(cli("report", event, *words, "--format", "json").out)


def pdf_pages(source):
    content = source if isinstance(source, bytes) else Path(source).read_bytes()
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(content)).pages]
