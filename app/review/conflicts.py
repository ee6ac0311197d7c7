"""What merged copies leave for a person to settle."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..domain.competitors import Competitor
from ..domain.event import Event
from ..domain.history import Clash, Record
from ..domain.merge_notes import Added, AddedTwice, MarkedButRemoved
from ..domain.papers import Paper
from ..domain.phrases import Phrase, phrase, phrase_list
from ..domain.start_numbers import start_key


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


@dataclass(frozen=True)
class Doubled:
    """Two laptops each added what may be the same. These are the identities that the event still has on both sides."""

    title: str
    round_id: str
    note_id: str
    what: Added
    ones: tuple[str, ...]
    others: tuple[str, ...]


@dataclass(frozen=True)
class LostMarks:
    """One laptop marked a puzzle that another removed."""

    title: str
    round_id: str
    note_id: str
    note: MarkedButRemoved


Conflict = Disagreement | SharedNumber | Orphans | Doubled | LostMarks


def conflicts(event: Event) -> list[Conflict]:
    noted = list(_noted(event))
    return [*noted, *_disagreements(event), *_shared_numbers(event, doubled_people(noted)), *_orphans(event)]


def doubled_people(found: Iterable[Conflict]) -> set[str]:
    """Until it is settled whether they are the same people, their numbers and names raise nothing more."""
    doubled = (each for each in found if isinstance(each, Doubled) and each.what is Added.COMPETITORS)
    return {id_ for each in doubled for id_ in (*each.ones, *each.others)}


def _noted(event: Event) -> Iterator[Doubled | LostMarks]:
    for id_, note in sorted(event.merge_notes.items()):
        if isinstance(note, MarkedButRemoved):
            yield from _lost_marks(event, id_, note)
        elif note.what is Added.PUZZLES:
            yield from _doubled_list(event, id_, note)
        elif note.what is Added.TEAM:
            yield from _doubled_team(event, id_, note)
        else:
            yield from _doubled_records(event, id_, note)


def _doubled_list(event: Event, id_: str, note: AddedTwice) -> Iterator[Doubled]:
    for round_ in event.rounds:
        ones, others = ([p for p in round_.puzzles if p.id in side] for side in (note.ones, note.others))
        if ones and others:
            title = phrase("doubled-puzzles", round=round_.name, ones=len(ones), others=len(others))
            yield Doubled(
                title, round_.id, id_, note.what, tuple(p.id for p in ones), tuple(p.id for p in others)
            )


def _doubled_records(event: Event, id_: str, note: AddedTwice) -> Iterator[Doubled]:
    names = {round_.id: round_.name for round_ in event.rounds} | {who.id: who.name for who in event.roster}
    if pairs := [pair for pair in zip(note.ones, note.others, strict=True) if names.keys() >= set(pair)]:
        ones, others = zip(*pairs, strict=True)
        code = "doubled-rounds" if note.what is Added.ROUNDS else "doubled-competitors"
        title = phrase(code, names=phrase_list([names[one] for one in ones], 3))
        yield Doubled(title, "", id_, note.what, ones, others)


def _doubled_team(event: Event, id_: str, note: AddedTwice) -> Iterator[Doubled]:
    for team in event.teams.values():
        members = {who.id for who in event.members(team)}
        ones, others = (tuple(who for who in side if who in members) for side in (note.ones, note.others))
        if ones and others:
            yield Doubled(phrase("doubled-team", team=team.title), "", id_, note.what, ones, others)


def _lost_marks(event: Event, id_: str, note: MarkedButRemoved) -> Iterator[LostMarks]:
    if not event.has_round(note.round_id):
        return
    round_, pile = event.round(note.round_id), event.pile(note.round_id)
    removed = {
        part.key: puzzle.name for puzzle in note.puzzles for part in puzzle.parts if not round_.part(part.key)
    }
    if papers := [who for who in note.entrant_ids if who in pile and removed.keys() & pile[who].marks.keys()]:
        names = phrase_list(list(dict.fromkeys(removed.values())), 3)
        title = phrase("lost-marks", puzzles=names, round=round_.name, n=len(papers))
        yield LostMarks(title, round_.id, id_, note)


def _disagreement_title(event: Event, record: Record) -> Phrase:
    of_an_entrant = record.table in ("papers", "protests")
    name = event.whose(record.round_id, record.entrant_id) if of_an_entrant else record.name
    return phrase(f"disagree-on-{record.table}", name=name)


def _disagreements(event: Event) -> Iterator[Disagreement]:
    by_record = defaultdict(list)
    for clash in event.clashes:
        by_record[clash.record].append(clash)
    for record, clashes in by_record.items():
        yield Disagreement(_disagreement_title(event, record), record.round_id, tuple(clashes))


def _shared_numbers(event: Event, apart_from: set[str]) -> Iterator[SharedNumber]:
    holders = defaultdict(list)
    for competitor in (who for who in event.roster if who.id not in apart_from):
        holders[start_key(competitor.start_number)].append(competitor)
    for people in holders.values():
        if people[1:]:
            *others, last = (who.name for who in people)
            names = phrase("pair", one=phrase_list(others), other=last)
            yield SharedNumber(
                phrase("shared-number", names=names, number=people[0].start_number), "", tuple(people)
            )


def _orphans(event: Event) -> Iterator[Orphans]:
    found: dict[tuple[str, str], list[Paper]] = defaultdict(list)
    for round_id, pile in event.piles.items():
        if not event.has_round(round_id):
            found["rounds", round_id] += pile.values()
            continue
        for who in sorted(pile.keys() - event.of_any_division(event.round(round_id)).keys()):
            found["competitors", who].append(pile[who])
    for owner, papers in found.items():
        if papers:
            code = "papers-of-removed-round" if owner[0] == "rounds" else "papers-of-removed-entrant"
            ordered = tuple(sorted(papers, key=lambda paper: paper.id))
            yield Orphans(phrase(code, n=len(papers)), "", owner, ordered)
