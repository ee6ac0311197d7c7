"""Making one of what an event holds twice: a competitor, a list of puzzles or a round. Papers and protests follow."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from ..domain.competitors import Competitor
from ..domain.event import Event
from ..domain.merge_notes import Added, AddedTwice
from ..domain.papers import Paper, Status
from ..domain.refusal import Refusal
from ..domain.rounds import Part, Puzzle, Round
from ..domain.rules import Rules
from ..domain.text import folded
from ..language import tr
from ..review.crossed_changes import identified, paired
from .rounds import with_rounds

# Competitors


def as_one_person(event: Event, kept: Competitor, double: Competitor) -> Event:
    """A real paper wins over an absence or a round sat out, which is what the unused entry tends to collect."""
    papers = event.papers_of(double.id)
    moved = [replace(paper, entrant_id=kept.id) for paper in papers if _takes_the_place(event, paper, kept)]
    for protest in [each for each in event.protests.values() if each.entrant_id == double.id]:
        event = event.with_protest(replace(protest, entrant_id=kept.id))
    people = {id_: who for id_, who in event.competitors.items() if id_ != double.id}
    play_off = tuple(dict.fromkeys(kept.id if id_ == double.id else id_ for id_ in event.play_off))
    ceremony = event.ceremony and event.ceremony.with_id_replaced(double.id, kept.id)
    event = replace(
        event.with_papers(moved, without=papers), competitors=people, play_off=play_off, ceremony=ceremony
    )
    return event.with_competitors([_with_details_of(kept, double, event.rules)])


def _takes_the_place(event: Event, paper: Paper, kept: Competitor) -> bool:
    own = event.paper(paper.round_id, kept.id)
    if (
        own
        and own.solved
        and paper.solved
        and (own.digest, own.adjustment) != (paper.digest, paper.adjustment)
    ):
        raise Refusal(
            tr(
                "{one} and {other} have different papers in {round}. Remove one of those first.",
                one=kept,
                other=event.competitor(paper.entrant_id),
                round=event.round(paper.round_id).name,
            )
        )
    return own is None or (paper.solved and not own.solved)


def _with_details_of(kept: Competitor, double: Competitor, rules: Rules) -> Competitor:
    """Joining two entries never lifts a disqualification, makes someone official, or puts them in a second division."""
    added = [
        name for name in double.categories if not (rules.division_of(kept) and rules.division_named(name))
    ]
    return replace(
        kept,
        country=kept.country or double.country,
        latin_name=kept.latin_name or double.latin_name,
        team=kept.team or double.team,
        club=kept.club or double.club,
        born=kept.born or double.born,
        categories=tuple(dict.fromkeys([*kept.categories, *added])),
        official=kept.official and double.official,
        participation=double.participation if double.disqualified else kept.participation,
    )


# Lists of puzzles


def twins(kept: Sequence[Puzzle], doubles: Sequence[Puzzle]) -> list[tuple[Puzzle, Puzzle]]:
    """By name where marks can carry over, or else by position where the two lists have the same points throughout."""

    def shape(puzzle: Puzzle) -> tuple[object, ...]:
        return tuple((part.kind.input, part.kind.depends_on_field) for part in puzzle.parts)

    by_name = paired(
        kept,
        doubles,
        lambda puzzle: (folded(puzzle.name), shape(puzzle), puzzle.maximum),
        lambda puzzle: (folded(puzzle.name), shape(puzzle)),
    )
    same_points = [(shape(p), p.maximum) for p in kept] == [(shape(p), p.maximum) for p in doubles]
    names_follow_the_order = all(kept.index(one) == doubles.index(other) for one, other in by_name)
    return list(zip(kept, doubles, strict=True)) if same_points and names_follow_the_order else by_name


def as_one_list(
    event: Event,
    round_id: str,
    pairs: Sequence[tuple[Puzzle, Puzzle]],
    entrant_ids: Collection[str] | None = None,
) -> Event:
    """The second of each pair is removed, and its marks go to the first: on every paper, or on those named."""
    parts = {
        old.key: new for kept, double in pairs for new, old in zip(kept.parts, double.parts, strict=True)
    }
    round_, gone = event.round(round_id), {double.id for _, double in pairs}
    papers = [p for who, p in event.pile(round_id).items() if entrant_ids is None or who in entrant_ids]
    for protest in [each for each in event.protests.values() if each.part_key in parts]:
        event = event.with_protest(replace(protest, part_key=parts[protest.part_key].key))
    inherited = {parts[key].key: solution for key, solution in round_.solutions.items() if key in parts}
    kept = tuple(p for p in round_.puzzles if p.id not in gone)
    event = event.with_round(replace(round_, puzzles=kept, solutions={**inherited, **round_.solutions}))
    return event.with_papers(
        _with_marks_moved(paper, parts) for paper in papers if parts.keys() & paper.marks.keys()
    )


def _with_marks_moved(paper: Paper, parts: Mapping[str, Part]) -> Paper:
    """Where the paper has two different marks for one part, that part is not marked yet, which is a task."""
    marks, judged, undisputed = dict(paper.marks), dict(paper.judged), True
    for old, new in ((key, parts[key]) for key in paper.marks if key in parts):
        if marks.setdefault(new.key, paper.marks[old]) != paper.marks[old] or not new.kind.allows(
            paper.marks[old]
        ):
            del marks[new.key]
            undisputed = False
        elif old in paper.judged:
            judged.setdefault(new.key, paper.judged[old])
    shifted = parts[paper.shifted_from].key if paper.shifted_from in parts else paper.shifted_from
    moved = replace(paper, marks=marks, judged=judged, shifted_from=shifted)
    if paper.check and paper.checked and undisputed:
        return replace(moved, check=replace(paper.check, digest=moved.digest))
    return moved


# Rounds


def as_one_round(event: Event, kept: Round, double: Round) -> Event:
    papers = list(event.pile(double.id).values())
    event = event.with_papers([_joined(event, paper, kept) for paper in papers], without=papers)
    for protest in [each for each in event.protests.values() if each.round_id == double.id]:
        event = event.with_protest(replace(protest, round_id=kept.id))
    event = replace(event, ceremony=event.ceremony and event.ceremony.with_id_replaced(double.id, kept.id))
    pairs = twins(kept.puzzles, double.puzzles)
    rest = [puzzle for puzzle in double.puzzles if puzzle not in [other for _, other in pairs]]
    event = with_rounds(event, tuple(each for each in event.rounds if each.id != double.id))
    joined = replace(kept, puzzles=(*kept.puzzles, *rest), solutions={**double.solutions, **kept.solutions})
    event = as_one_list(event.with_round(joined), kept.id, pairs)
    if not (kept.puzzles and rest):
        return event
    id_, note = identified(
        AddedTwice(Added.PUZZLES, *(tuple(p.id for p in side) for side in (kept.puzzles, rest)))
    )
    return replace(event, merge_notes={**event.merge_notes, id_: note})


def _joined(event: Event, paper: Paper, kept: Round) -> Paper:
    own = event.paper(kept.id, paper.entrant_id)
    if own is None:
        return replace(paper, round_id=kept.id)
    totals = {own.total, paper.total} - {None}
    claims = {(p.status, p.time_left and p.finish, p.adjustment) for p in (own, paper)}
    if len(totals) > 1 or len(claims) > 1:
        raise Refusal(
            tr(
                "{who} has a different paper in each {round}. Remove one of those first.",
                who=event.competitor(paper.entrant_id),
                round=kept.name,
            )
        )
    if own.status is not Status.MARKED:
        return own
    return replace(
        own,
        marks={**paper.marks, **own.marks},
        total=next(iter(totals), None),
        judged={**paper.judged, **own.judged},
        shifted_from=own.shifted_from or paper.shifted_from,
    )
