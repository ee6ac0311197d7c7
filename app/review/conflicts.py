"""What merged copies leave for a person to settle."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from ..domain.competitors import Competitor
from ..domain.event import Event
from ..domain.history import Clash, Record
from ..domain.papers import Paper
from ..domain.refusal import counted


@dataclass(frozen=True)
class Disagreement:
    """Two laptops gave one record's fields different values."""

    title: str
    round_id: str
    clashes: tuple[Clash, ...]


@dataclass(frozen=True)
class SharedNumber:
    title: str
    round_id: str
    people: tuple[Competitor, ...]


@dataclass(frozen=True)
class Orphans:
    """One laptop entered papers for a competitor or round that another removed."""

    title: str
    round_id: str
    owner: tuple[str, str]  # its table and identity
    papers: tuple[Paper, ...]


Conflict = Disagreement | SharedNumber | Orphans


def conflicts(event: Event) -> list[Conflict]:
    return [*_disagreements(event), *_shared_numbers(event), *_orphans(event)]


def _about(event: Event, record: Record) -> str:
    if record.table not in ("papers", "protests"):
        return "the event's settings" if record.table == "event" else f"the {record.table[:-1]} {record.name}"
    return f"the {record.table[:-1]} of {event.whose(record.round_id, record.entrant_id)}"


def _disagreements(event: Event) -> Iterator[Disagreement]:
    by_record = defaultdict(list)
    for clash in event.clashes:
        by_record[clash.record].append(clash)
    for record, clashes in by_record.items():
        yield Disagreement(f"Laptops disagree on {_about(event, record)}", record.round_id, tuple(clashes))


def _shared_numbers(event: Event) -> Iterator[SharedNumber]:
    holders = defaultdict(list)
    for competitor in event.roster:
        holders[competitor.number].append(competitor)
    for number, people in holders.items():
        if people[1:]:
            names = " and ".join(who.name for who in people)
            yield SharedNumber(f"{names} were both given No. {number}", "", tuple(people))


def _orphans(event: Event) -> Iterator[Orphans]:
    found: dict[tuple[str, str], list[Paper]] = defaultdict(list)
    for round_id, pile in event.piles.items():
        if not event.has_round(round_id):
            found["rounds", round_id] += pile.values()
            continue
        for who in sorted(pile.keys() - event.entrants_by_id(event.round(round_id)).keys()):
            found["competitors", who].append(pile[who])
    for owner, papers in found.items():
        if papers:
            whose = (
                "a round that was removed"
                if owner[0] == "rounds"
                else "someone who is no longer in that round"
            )
            ordered = tuple(sorted(papers, key=lambda paper: paper.id))
            yield Orphans(f"{counted(len(papers), 'paper')} arrived for {whose}", "", owner, ordered)
