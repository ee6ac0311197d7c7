"""Which rows differ between two states of an event, and so must be written."""

from collections.abc import Iterator

from ..domain.event import Event
from .records import COLLECTIONS, Address, Row, event_row, paper_row, puzzle_row, round_row

DELETED: Row = {"deleted": True}


def changed_rows(before: Event | None, after: Event) -> dict[Address, Row]:
    """The rows that `after` needs. What the two events share is skipped without being looked at."""
    old = dict(_set_up_rows(before, after)) if before else {}
    new = dict(_set_up_rows(after, before))
    rows = dict.fromkeys(old.keys() - new.keys(), DELETED)
    rows |= {address: row for address, row in new.items() if row != old.get(address)}
    return rows | dict(_paper_rows(before, after))


def _set_up_rows(event: Event, other: Event | None) -> Iterator[tuple[Address, Row]]:
    yield ("event", event.id), event_row(event)
    shared_rounds = {id(round_) for round_ in other.rounds} if other else set()
    for round_ in event.rounds:
        if id(round_) not in shared_rounds:
            yield ("rounds", round_.id), round_row(round_)
            yield from ((("puzzles", puzzle.id), puzzle_row(puzzle, round_)) for puzzle in round_.puzzles)
    for table, (to_row, _) in COLLECTIONS.items():
        records, shared = getattr(event, table), getattr(other, table, {})
        if records is not shared:
            yield from (
                ((table, id_), to_row(each)) for id_, each in records.items() if each is not shared.get(id_)
            )


def _paper_rows(before: Event | None, after: Event) -> Iterator[tuple[Address, Row]]:
    for round_id, pile in after.piles.items():
        old = before.pile(round_id) if before else {}
        if pile is not old:
            yield from ((("papers", old[who].id), DELETED) for who in old.keys() - pile.keys())
            yield from ((("papers", p.id), paper_row(p)) for who, p in pile.items() if p is not old.get(who))
