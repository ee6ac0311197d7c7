"""Finding, at a merge, what both laptops added, and what one removed while the other marked it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import TypeVar

from ..domain.competitors import Competitor
from ..domain.event import Event
from ..domain.marks import BLANK
from ..domain.merge_notes import Added, AddedTwice, MarkedButRemoved, MergeNote
from ..domain.rounds import Puzzle, Round
from ..domain.stamps import digest
from ..domain.start_numbers import start_key
from ..domain.text import folded
from .doubles import name_key

_Record = TypeVar("_Record", Competitor, Round, Puzzle)


def new_merge_notes(here: Event, there: Event, merged: Event) -> dict[str, MergeNote]:
    """Each copy finds the same notes under the same identities, so that merging both ways at once doubles none."""
    added = [
        *_rounds_added_twice(here, there, merged),
        *_puzzles_added_twice(here, there, merged),
        *_competitors_added_twice(here, there, merged),
        *_teams_made_twice(here, there, merged),
    ]
    notes: dict[str, MergeNote] = dict(map(identified, added))
    for remover, marker in (here, there), (there, here):
        notes.update(_marked_but_removed(remover, marker, merged))
    return {id_: note for id_, note in notes.items() if id_ not in merged.merge_notes}


def identified(note: AddedTwice) -> tuple[str, AddedTwice]:
    return digest([note.what, note.ones, note.others]), note


def paired(
    ones: Sequence[_Record], others: Sequence[_Record], *keys: Callable[[_Record], Hashable]
) -> list[tuple[_Record, _Record]]:
    """Those that are alike by the first key, and then those of the rest that are by the next. An empty key matches nothing."""
    partners: dict[str, _Record] = {}
    for key in keys:
        taken, waiting = {other.id for other in partners.values()}, defaultdict(list)
        for other in (each for each in others if each.id not in taken):
            waiting[key(other)].append(other)
        for one in (each for each in ones if each.id not in partners):
            if key(one) and waiting[key(one)]:
                partners[one.id] = waiting[key(one)].pop(0)
    return [(one, partners[one.id]) for one in ones if one.id in partners]


def _added_apart(
    here: Sequence[_Record], there: Sequence[_Record], merged: Sequence[_Record]
) -> tuple[list[_Record], list[_Record]]:
    """What only one side had, and what only the other had. Which comes first does not depend on who merges."""
    kept, known_here, known_there = ({each.id for each in side} for side in (merged, here, there))
    only_here = [each for each in here if each.id in kept - known_there]
    only_there = [each for each in there if each.id in kept - known_here]
    first, second = sorted([only_here, only_there], key=lambda side: [each.id for each in side])
    return first, second


def _note(what: Added, pairs: Sequence[tuple[_Record, _Record]]) -> AddedTwice:
    return AddedTwice(what, tuple(one.id for one, _ in pairs), tuple(other.id for _, other in pairs))


def _rounds_added_twice(here: Event, there: Event, merged: Event) -> Iterator[AddedTwice]:
    def same_list(round_: Round) -> Hashable:
        return round_.puzzles and (round_.team, *((folded(p.name), p.maximum) for p in round_.puzzles))

    ones, others = _added_apart(here.rounds, there.rounds, merged.rounds)
    if pairs := paired(ones, others, lambda round_: (folded(round_.name), round_.team), same_list):
        yield _note(Added.ROUNDS, pairs)


def _look_like_one_list(ones: Sequence[Puzzle], others: Sequence[Puzzle]) -> bool:
    """Two different puzzles, one from each laptop, are simply both kept."""
    shared_names = {folded(each.name) for each in ones} & {folded(each.name) for each in others}
    return bool(shared_names or (ones[1:] and others[1:]))


def _puzzles_added_twice(here: Event, there: Event, merged: Event) -> Iterator[AddedTwice]:
    for round_ in (each for each in merged.rounds if here.has_round(each.id) and there.has_round(each.id)):
        ones, others = _added_apart(
            here.round(round_.id).puzzles, there.round(round_.id).puzzles, round_.puzzles
        )
        if _look_like_one_list(ones, others):
            yield AddedTwice(
                Added.PUZZLES, tuple(each.id for each in ones), tuple(each.id for each in others)
            )


def _competitors_added_twice(here: Event, there: Event, merged: Event) -> Iterator[AddedTwice]:
    """One person alone is a task of their own, for sharing a name or a number."""
    pairs = paired(
        *_added_apart(here.roster, there.roster, merged.roster),
        lambda who: (name_key(who.name), start_key(who.start_number)),
        lambda who: (name_key(who.name), folded(who.country)),
        lambda who: name_key(who.name),
    )
    if pairs[1:]:
        yield _note(Added.COMPETITORS, pairs)


def _teams_made_twice(here: Event, there: Event, merged: Event) -> Iterator[AddedTwice]:
    for team in (each for each in merged.teams.values() if each.id in here.teams and each.id in there.teams):
        mine, theirs = here.members(team), there.members(team)
        ones, others = _added_apart(mine, theirs, merged.members(team))
        nobody_in_common = len(ones + others) == len(mine + theirs)
        if nobody_in_common and not paired(ones, others, lambda who: name_key(who.name)):
            yield AddedTwice(Added.TEAM, tuple(who.id for who in ones), tuple(who.id for who in others))


def _marked_but_removed(
    remover: Event, marker: Event, merged: Event
) -> Iterator[tuple[str, MarkedButRemoved]]:
    for round_ in (each for each in marker.rounds if merged.has_round(each.id)):
        removed = {part.key for part in round_.parts} - {part.key for part in merged.round(round_.id).parts}
        known, kept = (_marks_for(removed, event, round_.id) for event in (remover, merged))
        # A blank matters only as the correction of a mark that the remover may have carried over to another puzzle.
        theirs = _marks_for(removed, marker, round_.id).items() & kept.items()
        unknown = sorted((at, mark) for at, mark in theirs if mark != known.get(at, BLANK))
        if unknown:
            keys, people = {key for (_, key), _ in unknown}, sorted({who for (who, _), _ in unknown})
            places = [
                at for at, puzzle in enumerate(round_.puzzles) if keys & {part.key for part in puzzle.parts}
            ]
            puzzles = tuple(round_.puzzles[at] for at in places)
            yield digest(unknown), MarkedButRemoved(round_.id, puzzles, tuple(places), tuple(people))


def _marks_for(part_keys: set[str], event: Event, round_id: str) -> Mapping[tuple[str, str], str]:
    """By entrant and part."""
    return {
        (who, key): paper.marks[key]
        for who, paper in event.pile(round_id).items()
        for key in part_keys
        if key in paper.marks
    }
