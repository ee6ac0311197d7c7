"""Between the domain's dataclasses and the tables' rows."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from datetime import datetime
from typing import Any

from ..domain.competitors import Competitor, Participation
from ..domain.event import Event
from ..domain.kinds import KINDS
from ..domain.papers import Check, Paper, Stamp, Status
from ..domain.rounds import Part, Puzzle, Round
from ..domain.timetable import Break

Row = Mapping[Any, Any]
Address = tuple[str, str]  # a table's name and a record's id

DELETED: Row = {"deleted": True}


def changed_rows(before: Event | None, after: Event) -> dict[Address, Row]:
    """The rows that `after` needs. What the two events share is skipped without being looked at."""
    old = dict(_set_up_rows(before, after)) if before else {}
    new = dict(_set_up_rows(after, before))
    rows = dict.fromkeys(old.keys() - new.keys(), DELETED)
    rows |= {address: row for address, row in new.items() if row != old.get(address)}
    return rows | dict(_paper_rows(before, after))


def _set_up_rows(event: Event, other: Event | None) -> Iterator[tuple[Address, Row]]:
    yield ("event", event.id), _event_row(event)
    shared_rounds = {id(round_) for round_ in other.rounds} if other else set()
    for round_ in event.rounds:
        if id(round_) not in shared_rounds:
            yield ("rounds", round_.id), _round_row(round_)
            yield from ((("puzzles", puzzle.id), _puzzle_row(puzzle, round_)) for puzzle in round_.puzzles)
    shared = other.competitors if other else {}
    if event.competitors is not shared:
        for competitor in event.competitors.values():
            if competitor is not shared.get(competitor.id):
                yield ("competitors", competitor.id), _competitor_row(competitor)


def _paper_rows(before: Event | None, after: Event) -> Iterator[tuple[Address, Row]]:
    for round_id, pile in after.piles.items():
        old = before.pile(round_id) if before else {}
        if pile is not old:
            yield from ((("papers", old[who].id), DELETED) for who in old.keys() - pile.keys())
            yield from ((("papers", p.id), _paper_row(p)) for who, p in pile.items() if p is not old.get(who))


def _event_row(event: Event) -> Row:
    return {
        "deleted": False,
        "name": event.name,
        "place": event.place,
        "rules": {key: value for key, value in asdict(event.rules).items() if value is not None},
        "breaks": {
            b.id: {"name": b.name, "starts": b.starts.isoformat(), "minutes": b.minutes} for b in event.breaks
        },
        "round_order": [round_.id for round_ in event.rounds],
    }


def breaks_from(row: Row) -> tuple[Break, ...]:
    stored = row["breaks"].items()
    breaks = (Break(b["name"], datetime.fromisoformat(b["starts"]), b["minutes"], id_) for id_, b in stored)
    return tuple(sorted(breaks, key=lambda entry: (entry.starts, entry.name)))


def _round_row(round_: Round) -> Row:
    return {
        "deleted": False,
        "name": round_.name,
        "author": round_.author,
        "stated_total": round_.stated_total,
        "starts": round_.starts.isoformat() if round_.starts else None,
        "minutes": round_.minutes,
        "continuous": round_.continuous,
        "puzzle_order": [puzzle.id for puzzle in round_.puzzles],
    }


def round_from(row: Row, puzzles: tuple[Puzzle, ...]) -> Round:
    starts = datetime.fromisoformat(row["starts"]) if row["starts"] else None
    details = row["author"], row["stated_total"], starts, row["minutes"], row["continuous"]
    return Round(row["name"], puzzles, *details, row["id"])


def _puzzle_row(puzzle: Puzzle, round_: Round) -> Row:
    parts = [_part_json(part) for part in puzzle.parts]
    return {"deleted": False, "round_id": round_.id, "name": puzzle.name, "note": puzzle.note, "parts": parts}


def puzzle_from(row: Row) -> Puzzle:
    return Puzzle(row["name"], tuple(map(_part_from, row["parts"])), row["note"], row["id"])


def _part_json(part: Part) -> Row:
    terms = {
        key: list(value) if isinstance(value, tuple) else value for key, value in vars(part.kind).items()
    }
    return {"key": part.key, "name": part.name, "kind": part.kind.code, "terms": terms}


def _part_from(stored: Row) -> Part:
    terms = {
        key: tuple(value) if isinstance(value, list) else value for key, value in stored["terms"].items()
    }
    return Part(KINDS[stored["kind"]](**terms), stored["name"], stored["key"])


def _competitor_row(competitor: Competitor) -> Row:
    return {
        "deleted": False,
        "number": competitor.number,
        "name": competitor.name,
        "country": competitor.country,
        "team": competitor.team,
        "official": competitor.official,
        "categories": list(competitor.categories),
        "participation": competitor.participation.value,
    }


def competitor_from(row: Row) -> Competitor:
    details = row["country"], row["team"], row["official"], tuple(row["categories"])
    return Competitor(row["number"], row["name"], *details, Participation(row["participation"]), row["id"])


def _paper_row(paper: Paper) -> Row:
    return {
        "deleted": False,
        "round_id": paper.round_id,
        "entrant_id": paper.entrant_id,
        "status": paper.status.value,
        "marks": dict(paper.marks),
        "total": paper.total,
        "entered": asdict(paper.entered) if paper.entered else None,
        "checked": asdict(paper.check) if paper.check else None,
    }


def paper_from(row: Row) -> Paper:
    entered = Stamp(**row["entered"]) if row["entered"] else None
    check = Check(Stamp(**row["checked"]["stamp"]), row["checked"]["digest"]) if row["checked"] else None
    content = Status(row["status"]), row["marks"], row["total"]
    return Paper(row["round_id"], row["entrant_id"], *content, entered, check)
