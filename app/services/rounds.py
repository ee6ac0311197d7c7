"""Adding, changing, reordering and removing rounds and their puzzles."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from ..domain.commands import Action
from ..domain.event import Event
from ..domain.phrases import phrase
from ..domain.refusal import Refusal
from ..domain.rounds import Puzzle, Round
from ..domain.stamps import Stamp
from ..language import tr
from .desk import Desk
from .edits import with_edits

_Listed = TypeVar("_Listed", Round, Puzzle)


def _index(items: tuple[_Listed, ...], item: _Listed) -> int:
    for index, listed in enumerate(items):
        if listed.id == item.id:
            return index
    raise Refusal(tr("{name} has been removed meanwhile. Add it again, or undo the removal.", name=item.name))


def _moved(items: tuple[_Listed, ...], item: _Listed, by: int) -> tuple[_Listed, ...]:
    order, index = list(items), _index(items, item)
    order.insert(max(0, index + by), order.pop(index))
    return tuple(order)


def _without(items: tuple[_Listed, ...], item: _Listed) -> tuple[_Listed, ...]:
    return tuple(listed for listed in items if listed.id != item.id)


def with_rounds(event: Event, rounds: tuple[Round, ...]) -> Event:
    """A tie-break names its round by position, and must stay with that round."""
    now = {round_.id: position for position, round_ in enumerate(rounds, 1)}
    renamed = {}
    for position, round_ in enumerate(event.rounds, 1):
        if round_.id in now:
            renamed[f"round:{position}"] = f"round:{now[round_.id]}"
        elif f"round:{position}" in (*event.rules.tie_breaks, *event.rules.team_tie_breaks):
            raise Refusal(
                tr(
                    "{round} is a tie-break. Take it out of the tie-breaks under Rules first.",
                    round=round_.name,
                )
            )
    rules = event.rules.with_tie_breaks(lambda tie_breaks: (renamed.get(each, each) for each in tie_breaks))
    return replace(event, rounds=rounds, rules=rules)


def add_round(desk: Desk, round_: Round) -> None:
    desk.change(Action.ADD_ROUND, round_.name, lambda event, _: event.with_round(round_))


def change_round(desk: Desk, round_: Round, seen: Round | None = None) -> None:
    """Everything but its puzzles and their solutions."""

    def decide(event: Event, stamp: Stamp) -> Event:
        now = event.round(round_.id)
        return event.with_round(
            replace(with_edits(now, round_, seen), puzzles=now.puzzles, solutions=now.solutions)
        )

    desk.change(Action.CHANGE_ROUND, round_.name, decide)


def move_round(desk: Desk, round_: Round, by: int) -> None:
    desk.change(Action.MOVE_ROUND, round_.name, lambda e, _: with_rounds(e, _moved(e.rounds, round_, by)))


def remove_round(desk: Desk, round_: Round) -> None:
    """Its papers go with it, and one undo brings back both."""

    def decide(event: Event, stamp: Stamp) -> Event:
        event = event.with_papers(without=event.pile(round_.id).values())
        return with_rounds(event, _without(event.rounds, round_))

    desk.change(Action.REMOVE_ROUND, round_.name, decide)


def _change_list(
    desk: Desk,
    action: Action,
    round_id: str,
    puzzle: Puzzle,
    edit: Callable[[tuple[Puzzle, ...]], tuple[Puzzle, ...]],
) -> None:
    def decide(event: Event, stamp: Stamp) -> Event:
        round_ = event.round(round_id)
        return event.with_round(replace(round_, puzzles=edit(round_.puzzles)))

    desk.change(action, phrase("in-round", what=puzzle.name, round=desk.event.round(round_id).name), decide)


def add_puzzle(desk: Desk, round_id: str, puzzle: Puzzle) -> None:
    _change_list(desk, Action.ADD_PUZZLE, round_id, puzzle, lambda puzzles: (*puzzles, puzzle))


def change_puzzle(desk: Desk, round_id: str, puzzle: Puzzle, seen: Puzzle | None = None) -> None:
    """Marks stay with the parts whose keys stay, and are scored by the new terms."""

    def edit(puzzles: tuple[Puzzle, ...]) -> tuple[Puzzle, ...]:
        index = _index(puzzles, puzzle)
        return (*puzzles[:index], with_edits(puzzles[index], puzzle, seen), *puzzles[index + 1 :])

    _change_list(desk, Action.CHANGE_PUZZLE, round_id, puzzle, edit)


def move_puzzle(desk: Desk, round_id: str, puzzle: Puzzle, by: int) -> None:
    _change_list(desk, Action.MOVE_PUZZLE, round_id, puzzle, lambda puzzles: _moved(puzzles, puzzle, by))


def remove_puzzle(desk: Desk, round_id: str, puzzle: Puzzle) -> None:
    _change_list(desk, Action.REMOVE_PUZZLE, round_id, puzzle, lambda puzzles: _without(puzzles, puzzle))


def set_void(desk: Desk, round_id: str, puzzle: Puzzle, void: bool) -> None:
    """A void puzzle earns nothing and keeps its marks, so it can count again."""
    _change_list(
        desk,
        Action.VOID_PUZZLE if void else Action.CHANGE_PUZZLE,
        round_id,
        puzzle,
        lambda puzzles: tuple(replace(each, void=void) if each.id == puzzle.id else each for each in puzzles),
    )
