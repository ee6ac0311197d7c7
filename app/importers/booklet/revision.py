"""Which puzzle of a round's list each puzzle of a revised list is. Saved marks follow that, so nothing is guessed."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ...domain.points import Points
from ...domain.rounds import Part, Puzzle
from .labels import label_at_start
from .names import name_key, spelled_alike

# "Sudoku 1" and "Sudoku 2" are namesakes, since a puzzle added in front renumbers them.
_COUNTER = re.compile(r"[\s#(]+(?:[0-9]{1,2}|[IVX]{1,4}|[A-H])\)?$")


@dataclass
class Revision:
    earlier: dict[int, Puzzle] = field(default_factory=dict)  # by place in the revised list
    unclear: list[Puzzle] = field(
        default_factory=list
    )  # of the old list: more than one could be each of these


def pair_in_order(old: Sequence[Points], new: Sequence[Points]) -> dict[int, int] | None:
    """Among namesakes or parts, each new place with its old one. None if their points allow more than one story."""
    if len(old) == len(new):
        changed = [at for at in range(len(old)) if old[at] != new[at]]
        may_have_moved = any(new[at] == old[other] > 0 for at in changed for other in changed)
        return None if may_have_moved else dict(enumerate(range(len(old))))
    fewer, more = sorted((old, new), key=len)
    from_front, from_back = _places_in(fewer, more), _places_in(fewer[::-1], more[::-1])
    if (
        from_front is None
        or from_back is None
        or from_front != [len(more) - 1 - at for at in reversed(from_back)]
    ):
        return None
    return dict(enumerate(from_front)) if fewer is new else {place: at for at, place in enumerate(from_front)}


def _places_in(fewer: Sequence[Points], more: Sequence[Points]) -> list[int] | None:
    """The earliest places at which the longer list has these, in this order."""
    rest = iter(enumerate(more))
    places = [next((at for at, each in rest if each == points), -1) for points in fewer]
    return None if -1 in places else places


def _family(puzzle: Puzzle) -> str:
    return name_key(_COUNTER.sub("", puzzle.name) or puzzle.name)


def revision_of(old: Sequence[Puzzle], new: Sequence[Puzzle]) -> Revision:
    revision = Revision()
    families: dict[str, list[Puzzle]] = defaultdict(list)
    new_families = set(map(_family, new))
    for puzzle in old:
        families[_family(puzzle) if _family(puzzle) in new_families else _respelled(puzzle, old, new)].append(
            puzzle
        )
    for family, namesakes in families.items():
        places = [at for at, puzzle in enumerate(new) if _family(puzzle) == family]
        pairs = _pair_namesakes(namesakes, [new[at] for at in places]) if places else {}
        if pairs is None:
            revision.unclear += namesakes
        else:
            revision.earlier |= {places[at]: namesakes[earlier] for at, earlier in pairs.items()}
    return revision


def _respelled(puzzle: Puzzle, old: Sequence[Puzzle], new: Sequence[Puzzle]) -> str:
    """The new family of a puzzle whose name was corrected, or had its label in it, while its place and points stayed."""
    place = old.index(puzzle)
    if (
        len(old) == len(new)
        and _family(new[place]) not in map(_family, old)
        and new[place].maximum == puzzle.maximum
    ):
        without_label = puzzle.name[label_at_start(puzzle.name)[1] :]
        if spelled_alike(without_label or puzzle.name, new[place].name):
            return _family(new[place])
    return _family(puzzle)


def _pair_namesakes(old: list[Puzzle], new: list[Puzzle]) -> dict[int, int] | None:
    def identity(puzzle: Puzzle) -> tuple[str, Points]:
        return name_key(puzzle.name), puzzle.maximum

    known, now = list(map(identity, old)), list(map(identity, new))
    names_tell = all(len({name for name, _ in each}) == len(each) > 1 for each in (known, now))
    varied = len({points for _, points in known}) == len(known)
    if names_tell and varied and (set(known) <= set(now) or set(now) <= set(known)):
        return {at: known.index(each) for at, each in enumerate(now) if each in known}
    return pair_in_order([puzzle.maximum for puzzle in old], [puzzle.maximum for puzzle in new])


def part_pairs(old: Puzzle, new: Puzzle) -> dict[int, int] | None:
    """A puzzle that was one mark and is now split has a new meaning for each."""
    if (
        len(old.parts) != len(new.parts)
        and 1 in (len(old.parts), len(new.parts))
        and old.maximum == new.maximum
    ):
        return {}
    return pair_in_order(*([part.kind.maximum for part in puzzle.parts] for puzzle in (old, new)))


def revised(old: Puzzle, read: Puzzle) -> Puzzle:
    """It keeps its identity, and with it its marks, note and answer key. Points that were lost in reading stay known."""
    name = old.name if read.name.casefold() == old.name.casefold() else read.name
    if read.incomplete and (not old.incomplete or read.incomplete == old.incomplete):
        return replace(old, label=read.label)
    pairs = part_pairs(old, read) or {}
    parts = (
        _revised_part(old.parts[pairs[at]], part) if at in pairs else part
        for at, part in enumerate(read.parts)
    )
    return replace(old, name=name, label=read.label, parts=tuple(parts))


def _revised_part(old: Part, read: Part) -> Part:
    return replace(old.with_kind(old.kind.revised_to(read.kind)), label=read.label, group=read.group)
