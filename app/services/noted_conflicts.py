"""The settlements to settle what a merge has noted: something that both laptops added, or marks for a puzzle that one removed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from ..domain.commands import Action
from ..domain.event import Event
from ..domain.identity import team_id
from ..domain.merge_notes import Added, MarkedButRemoved
from ..domain.points import local_points
from ..domain.refusal import Refusal, listed
from ..domain.rounds import Puzzle, Round
from ..domain.stamps import Stamp
from ..language import local_count, tr, tr_count
from ..review.conflicts import Doubled, LostMarks
from ..scoring.results import Results
from .comparison import Comparison, Dispute, EffectOfChoices, Option, check_still_open
from .desk import Desk
from .joining import as_one_list, as_one_person, as_one_round, twins
from .side_effects import with_side_effects

_Join = Callable[[Sequence[str], Sequence[str], Event], Event]  # given what is kept, and its doubles
_Settlement = tuple[Option, Callable[[Event], Event]]


def compare_noted(desk: Desk, conflict: Doubled | LostMarks) -> Comparison:
    event = desk.event
    settlements = (
        _for_lost_marks(event, conflict)
        if isinstance(conflict, LostMarks)
        else _FOR_DOUBLES[conflict.what](event, conflict)
    )

    def settle(choices: Sequence[int]) -> None:
        def decide(now: Event, stamp: Stamp) -> Event:
            check_still_open(conflict, now)
            return settlements[choices[0]][1](now)

        desk.change(Action.SETTLE_CONFLICT, conflict.title, decide)

    dispute = Dispute(tr("What should happen"), [option for option, _ in settlements])
    return Comparison(
        conflict.title,
        [dispute],
        settle,
        lambda choices: _outcome(desk.results, conflict, settlements[choices[0]]),
    )


def _outcome(before: Results, conflict: Doubled | LostMarks, settlement: _Settlement) -> EffectOfChoices:
    try:
        event, reopening = with_side_effects(before, settlement[1](before.event))
    except Refusal as refusal:
        return EffectOfChoices(str(refusal), doubtful=True)
    if not conflict.round_id:
        rounds = tr_count("{n} round", "{n} rounds", len(event.rounds))
        competitors = tr_count("{n} competitor", "{n} competitors", len(event.competitors))
        sizes = tr("The event then has {rounds} and {competitors}.", rounds=rounds, competitors=competitors)
        return EffectOfChoices(f"{sizes} {reopening}".strip(), doubtful=bool(reopening))
    result = Results(event, before).rounds[conflict.round_id]
    round_, unfinished = result.round, len(result.unfinished)
    text = tr_count(
        "{round} then has {n} puzzle worth {points}.",
        "{round} then has {n} puzzles worth {points}.",
        len(round_.puzzles),
        round=round_.name,
        points=local_points(round_.listed_total),
    )
    if unfinished:
        text += " " + tr("Papers with a part that is not marked yet: {count}.", count=local_count(unfinished))
    return EffectOfChoices(text, doubtful=bool(unfinished or round_.sum_warning))


def _without_note(conflict: Doubled | LostMarks, event: Event) -> Event:
    """Making one of two leaves the note, which raises the conflict again should the double ever be brought back."""
    return replace(
        event, merge_notes={id_: note for id_, note in event.merge_notes.items() if id_ != conflict.note_id}
    )


def _either_side(
    text: str, conflict: Doubled, contents: Callable[[Sequence[str]], list[str]], join: _Join
) -> list[_Settlement]:
    """One settlement for each laptop's version, unless the two are the same. What tells them apart is named first."""
    settlements: dict[tuple[str, ...], _Settlement] = {}
    for kept, doubles in (conflict.others, conflict.ones), (conflict.ones, conflict.others):
        theirs = contents(doubles)
        differing_first = sorted(contents(kept), key=theirs.__contains__)
        option = Option(
            text, tr("with the marks of both, as: {contents}", contents=listed(differing_first, 3))
        )
        settlements[tuple(contents(kept))] = option, partial(join, kept, doubles)
    return [settlements[version] for version in sorted(settlements)]


# Added twice


def _puzzles(round_: Round, ids: Sequence[str]) -> list[Puzzle]:
    return [puzzle for puzzle in round_.puzzles if puzzle.id in ids]


def _in_words(puzzle: Puzzle) -> str:
    parts = (f"{local_points(part.kind.maximum)} {part.kind.terms}".strip() for part in puzzle.parts)
    text = f"{puzzle.name} {' + '.join(parts)}"
    return tr("{puzzle} (void)", puzzle=text) if puzzle.void else text


def _for_puzzles(event: Event, conflict: Doubled) -> list[_Settlement]:
    round_ = event.round(conflict.round_id)

    def contents(ids: Sequence[str]) -> list[str]:
        return list(map(_in_words, _puzzles(round_, ids)))

    def join(kept: Sequence[str], doubles: Sequence[str], now: Event) -> Event:
        present = now.round(round_.id)
        return as_one_list(now, round_.id, twins(_puzzles(present, kept), _puzzles(present, doubles)))

    joinable = twins(_puzzles(round_, conflict.ones), _puzzles(round_, conflict.others))
    both = Option(
        tr("Keep both"), tr("they are different puzzles; any that do not belong can be removed in Setup")
    )
    return [
        *(_either_side(tr("One list"), conflict, contents, join) if joinable else []),
        (both, partial(_without_note, conflict)),
    ]


def _pair_by_pair(as_one: Callable[[Event, str, str], Event]) -> _Join:
    """For rounds and competitors, whose note lists each one at the same place as its double."""

    def join(kept: Sequence[str], doubles: Sequence[str], event: Event) -> Event:
        for one, other in zip(kept, doubles, strict=True):
            event = as_one(event, one, other)
        return event

    return join


def _for_rounds(event: Event, conflict: Doubled) -> list[_Settlement]:
    def contents(ids: Sequence[str]) -> list[str]:
        rounds = list(map(event.round, ids))
        names = [f"{each.name} {each.terms}".strip() for each in rounds]
        return names + [_in_words(puzzle) for each in rounds for puzzle in each.puzzles]

    join = _pair_by_pair(lambda now, kept, double: as_one_round(now, now.round(kept), now.round(double)))
    both = Option(tr("Keep both"), tr("they are different rounds"))
    return [
        *_either_side(tr("Count each once"), conflict, contents, join),
        (both, partial(_without_note, conflict)),
    ]


def _for_competitors(event: Event, conflict: Doubled) -> list[_Settlement]:
    def contents(ids: Sequence[str]) -> list[str]:
        """What else an entry holds is joined from both."""
        return [
            " ".join(filter(None, [str(who), who.country, who.team])) for who in map(event.competitor, ids)
        ]

    join = _pair_by_pair(
        lambda now, kept, double: as_one_person(now, now.competitor(kept), now.competitor(double))
    )
    both = Option(tr("Keep both"), tr("they are different people, or will be merged one by one"))
    return [
        *_either_side(tr("The same people"), conflict, contents, join),
        (both, partial(_without_note, conflict)),
    ]


def _for_a_team(event: Event, conflict: Doubled) -> list[_Settlement]:
    name = event.competitor(conflict.ones[0]).team
    new_name = next(f"{name} {n}" for n in count(2) if team_id(f"{name} {n}") not in event.teams)

    def split(staying: Sequence[str], leaving: Sequence[str]) -> _Settlement:
        def apply(now: Event) -> Event:
            moved = (replace(now.competitor(id_), team=new_name) for id_ in leaving)
            return _without_note(conflict, now.with_competitors(moved))

        stay, leave = (listed([event.competitor(id_).name for id_ in ids], 4) for ids in (staying, leaving))
        return Option(
            tr("Two teams"),
            tr(
                "{team}, with any team papers: {members}. {new_team}: {new_members}.",
                team=name,
                members=stay,
                new_team=new_name,
                new_members=leave,
            ),
        ), apply

    one = Option(
        tr("One team"), tr_count("of {n} member", "of {n} members", len(conflict.ones + conflict.others))
    )
    either = split(conflict.ones, conflict.others), split(conflict.others, conflict.ones)
    return [(one, partial(_without_note, conflict)), *either]


_FOR_DOUBLES = {
    Added.PUZZLES: _for_puzzles,
    Added.ROUNDS: _for_rounds,
    Added.COMPETITORS: _for_competitors,
    Added.TEAM: _for_a_team,
}


# Marked on one laptop, and removed on another


def _for_lost_marks(event: Event, conflict: LostMarks) -> list[_Settlement]:
    note = conflict.note
    whose = listed([str(event.competitor(who)) for who in note.entrant_ids if event.has_entrant(who)], 3)

    def bring_back(now: Event) -> Event:
        return _without_note(conflict, now.with_round(_with_parts_back(now.round(note.round_id), note)))

    def move_marks(now: Event) -> Event:
        pairs = _successors(now.round(note.round_id), note)
        return _without_note(conflict, as_one_list(now, note.round_id, pairs, note.entrant_ids))

    settlements: list[_Settlement] = [
        (
            Option(tr("Leave it out"), tr("those marks earn nothing: {names}", names=whose)),
            partial(_without_note, conflict),
        ),
        (Option(tr("Bring it back"), tr("with its marks")), bring_back),
    ]
    if len(_successors(event.round(note.round_id), note)) == len(note.puzzles):
        settlements.append(
            (
                Option(tr("Move the marks"), tr("to the puzzles of the same names, which the round has now")),
                move_marks,
            )
        )
    return settlements


def _successors(round_: Round, note: MarkedButRemoved) -> list[tuple[Puzzle, Puzzle]]:
    """A name that the round has more often than the note would leave open which puzzle is meant."""
    removed, names = {puzzle.id for puzzle in note.puzzles}, [puzzle.name for puzzle in note.puzzles]
    candidates = [puzzle for puzzle in round_.puzzles if puzzle.id not in removed and puzzle.name in names]
    return twins(candidates, note.puzzles) if len(candidates) == len(names) else []


def _with_parts_back(round_: Round, note: MarkedButRemoved) -> Round:
    puzzles = list(round_.puzzles)
    for place, marked in zip(note.places, note.puzzles, strict=True):
        at = next((at for at, puzzle in enumerate(puzzles) if puzzle.id == marked.id), None)
        if at is None:
            puzzles.insert(place, marked)
            continue
        parts = list(puzzles[at].parts)
        for index, part in enumerate(marked.parts):
            if round_.part(part.key) is None:
                parts.insert(index, part)
        puzzles[at] = replace(puzzles[at], parts=tuple(parts))
    return replace(round_, puzzles=tuple(puzzles))
