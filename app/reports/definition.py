"""An event's set-up as TOML, in the format that `tallyroom new --from` reads."""

from dataclasses import fields, replace
from datetime import date
from typing import Any

import tomlkit
from tomlkit.items import InlineTable

from ..domain.awards import Award, AwardFor, Ceremony
from ..domain.births import Birth, BirthCategory
from ..domain.event import Event
from ..domain.points import ONE, Points
from ..domain.rounds import Part, Puzzle, Round
from ..domain.stamps import chosen_settings
from ..language import ENGLISH

_TYPES_IN_POINTS = (Points, Points | None, tuple[Points, ...])


def _in_points(value: Any) -> Any:
    if isinstance(value, tuple):
        return list(map(_in_points, value))
    # Three decimals of nine digits survive a float's shortest form exactly.
    return value and (value / ONE if value % ONE else value // ONE)


def _keys(**values: Any) -> dict[str, Any]:
    """Those that say something."""
    return {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in values.items()
        if value is not None and value is not False and value != ""
    }


def _fields(record: Any) -> dict[str, Any]:
    """Those that are not at their default."""
    in_points = {field.name for field in fields(record) if field.type in _TYPES_IN_POINTS}
    chosen = chosen_settings(record).items()
    return _keys(**{key: _in_points(value) if key in in_points else value for key, value in chosen})


def _inline(keys: dict[str, Any]) -> InlineTable:
    table = tomlkit.inline_table()
    table.update(keys)
    return table


def _part(part: Part) -> Any:
    keys = _keys(name=part.name, label=part.label) | _fields(part.kind)
    return keys["points"] if list(keys) == ["points"] else _inline(keys)


def _puzzle(puzzle: Puzzle) -> InlineTable:
    parts = tomlkit.array()
    for group in puzzle.groups:
        parts.append(list(map(_part, group)) if group[0].group else _part(group[0]))
    first, *others = puzzle.parts
    terms = {"parts": parts} if others or first.name or first.label else _fields(first.kind)
    return _inline(
        _keys(name=puzzle.name, label=puzzle.label) | terms | _keys(note=puzzle.note, void=puzzle.void)
    )


def _round(round_: Round) -> dict[str, Any]:
    puzzles = tomlkit.array().multiline(True)
    puzzles.extend(map(_puzzle, round_.puzzles))
    when = _keys(starts=round_.starts, minutes=round_.minutes, continuous=round_.continuous)
    listed = {"puzzles": puzzles} if round_.puzzles else {}
    bonus = _inline(_fields(round_.bonus)) if round_.bonus else None
    terms = _keys(
        total=_in_points(round_.stated_total),
        bonus=bonus,
        wrong_answer=_in_points(round_.wrong_answer or None),
        team=round_.team,
        only=round_.only or None,
        best_puzzles=round_.best_puzzles,
    )
    return (
        _keys(name=round_.name, author=round_.author)
        | when
        | _keys(protests_until=round_.protests_until)
        | terms
        | listed
    )


def _award(event: Event, award: Award) -> dict[str, Any]:
    among = event.position(award.among) if award.given_for is AwardFor.ROUND and award.among else award.among
    return _keys(
        **{"for": award.given_for.value, award.given_for.value: among},
        places=award.places if award.has_places else None,
        name=award.name,
        sponsor=award.sponsor,
    )


def _ceremony(event: Event, ceremony: Ceremony) -> dict[str, Any]:
    """Without the award of a round that has been removed."""
    kept = (
        a
        for a in ceremony.awards
        if a.given_for is not AwardFor.ROUND or not a.among or event.has_round(a.among)
    )
    return _keys(one_prize_each=ceremony.one_prize_each) | {
        "awards": [_award(event, award) for award in kept]
    }


def _birth_limit(birth: Birth) -> int | date | None:
    if not birth:
        return None
    return int(birth) if birth.isdigit() else date.fromisoformat(birth)


def _birth_category(category: BirthCategory) -> dict[str, Any]:
    return _keys(
        name=category.name,
        born_from=_birth_limit(category.born_from),
        born_until=_birth_limit(category.born_until),
    )


def definition_text(event: Event) -> str:
    """Without competitors, papers and the winners of awards, which are another year's."""
    rules = event.rules
    sections = {
        "play_off": rules.play_off_starts and _inline(_fields(rules.play_off_starts)),
        "rules": _keys(scoring=rules.scoring)
        | _fields(replace(rules, birth_categories=(), play_off_starts=None)),
        "categories": list(map(_birth_category, rules.birth_categories)),
        "rounds": [_round(round_) for round_ in event.rounds],
        "breaks": [_keys(name=each.name, starts=each.starts, minutes=each.minutes) for each in event.breaks],
    }
    return tomlkit.dumps(
        _keys(
            name=event.name, place=event.place, language=None if event.language == ENGLISH else event.language
        )
        | {key: value for key, value in sections.items() if value}
        | (_ceremony(event, event.ceremony) if event.ceremony else {})
    )
