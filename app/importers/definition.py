"""An event's set-up, read from TOML. docs/files.md describes the format."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import MISSING, fields, replace
from decimal import Decimal
from itertools import count
from pathlib import Path
from typing import Any

from ..domain import limits
from ..domain.awards import Ceremony
from ..domain.births import BirthCategory
from ..domain.bonus import Bonus
from ..domain.event import Event
from ..domain.kinds import KINDS, Kind, Whole
from ..domain.refusal import Refusal, at, quoted
from ..domain.rounds import Part, Puzzle, Round
from ..domain.rules import PlayOffStarts, Rules, preset
from ..domain.timetable import Break
from ..language import LANGUAGES, current_language, tr, translatable
from .definition_awards import read_award
from .encoding import read_text
from .source import from_file
from .toml_table import (
    Reader,
    anything,
    birth,
    check_keys,
    list_of,
    moment,
    points,
    read_section,
    readers_for,
    text,
    whole_number,
    yes_or_no,
)

_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_OVERLONG_KEY = re.compile(
    rf"(?:^[ \t]*+\[{{0,2}}|[{{,])(?:{_KEY_PART}\.){{{limits.KEY_PARTS}}}", re.MULTILINE
)


def _language(value: object) -> str:
    if (code := text(value)) not in LANGUAGES:
        raise Refusal(
            tr("it cannot be {value}. Use one of: {known}.", value=quoted(code), known=", ".join(LANGUAGES))
        )
    return code


def _play_off(section: object) -> PlayOffStarts:
    return PlayOffStarts(**read_section(section, readers_for(PlayOffStarts), ["finalists", "longest_delay"]))


def _bonus(section: object) -> Bonus:
    is_by_place = isinstance(section, dict) and section.get("by_place")
    return Bonus(**read_section(section, readers_for(Bonus), [] if is_by_place else ["per_minute"]))


_EVENT: dict[str, Reader[Any]] = {
    "play_off": _play_off,
    "categories": list_of(anything),
    "name": text,
    "place": text,
    "preset": text,
    "language": _language,
    "rules": anything,
    "rounds": list_of(anything),
    "breaks": list_of(anything),
    "awards": list_of(anything),
    "one_prize_each": yes_or_no,
}
_ROUND: dict[str, Reader[Any]] = {
    "name": text,
    "author": text,
    "total": points,
    "starts": moment,
    "minutes": whole_number,
    "continuous": yes_or_no,
    "protests_until": moment,
    "bonus": _bonus,
    "only": list_of(text),
    "best_puzzles": whole_number,
    "wrong_answer": points,
    "team": yes_or_no,
    "puzzles": list_of(anything),
}


def read_definition(file: Path, *, name: str = "", preset_name: str = "") -> Event:
    content = _as_typed(read_text(from_file(file)).text)
    with at(file.name):
        _check_size(content)
        found = read_section(_parse(content), _EVENT, required=() if name else ["name"])
        rules = _rules(found, preset_name or found.get("preset", "24hpc"))
        sections = found.get("rounds", ())
        limits.check_count(len(sections), limits.ROUNDS, translatable("rounds"))
        rounds = tuple(_round(section, position) for position, section in enumerate(sections, 1))
        breaks = tuple(
            _break(section, position) for position, section in enumerate(found.get("breaks", ()), 1)
        )
        place, language = found.get("place", ""), found.get("language", current_language())
        ceremony = _ceremony(found, rounds)
        return Event(
            name or found["name"], place, rules, rounds, breaks=breaks, language=language, ceremony=ceremony
        )


def _rules(found: dict[str, Any], preset_name: str) -> Rules:
    """Two of them are written beside [rules], and not in it."""
    sections = enumerate(found.get("categories", ()), 1)
    beside: dict[str, Any] = {
        "birth_categories": tuple(_birth_category(section, position) for position, section in sections),
        "play_off_starts": found.get("play_off"),
    }
    rules = preset(preset_name)
    with at("[rules]"):
        rules = replace(rules, **read_section(found.get("rules", {}), readers_for(Rules, without=beside)))
    return replace(rules, **beside)


def _birth_category(section: object, position: int) -> BirthCategory:
    with at(_place(tr("category {position}", position=position), section)):
        readers: dict[str, Reader[Any]] = {"name": text, "born_from": birth, "born_until": birth}
        return BirthCategory(**read_section(section, readers, required=["name"]))


def _ceremony(found: dict[str, Any], rounds: tuple[Round, ...]) -> Ceremony | None:
    if "awards" not in found:
        if found.get("one_prize_each"):
            raise Refusal(
                tr(
                    "{key} needs {other_key} beside it. Add that key.",
                    key="one_prize_each",
                    other_key="[[awards]]",
                )
            )
        return None
    awards = []
    for position, section in enumerate(found["awards"], 1):
        with at(_place(tr("award {position}", position=position), section)):
            awards.append(read_award(section, rounds))
    return Ceremony(tuple(awards), found.get("one_prize_each", False))


def _check_size(content: str) -> None:
    if len(content) > limits.DEFINITION_BYTES:
        most = limits.DEFINITION_BYTES // 1_000_000
        raise Refusal(
            tr(
                "it is larger than the limit of {limit} MB for a definition. Check that it is the right file.",
                limit=most,
            )
        )
    if found := _OVERLONG_KEY.search(content):
        line = content.count("\n", 0, found.end()) + 1
        raise Refusal(
            tr(
                "line {line} has a key with more dotted parts than the limit of {limit}. Shorten it.",
                line=line,
                limit=limits.KEY_PARTS,
            )
        )


def _as_typed(content: str) -> str:
    """Without what copying from a page or a chat adds: no-break spaces, and a code fence."""
    return re.sub(r"(?m)^```\w*[ \t]*$", "", content.replace("\xa0", " "))


def _break(section: object, position: int) -> Break:
    with at(_place(tr("break {position}", position=position), section)):
        readers = {key: _ROUND[key] for key in ("name", "starts", "minutes")}
        return Break(**read_section(section, readers, required=["name", "starts"]))


def _parse(content: str) -> dict[str, Any]:
    try:
        return tomllib.loads(content, parse_float=Decimal)
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise Refusal(
            tr("this is not valid TOML: {error}. Correct that place.", error=str(error)[:200])
        ) from None


def _place(what: str, section: object) -> str:
    name = section.get("name") if isinstance(section, dict) else None
    return f"{what} ({name[:40]})" if isinstance(name, str) else what


def _round(section: object, position: int) -> Round:
    with at(_place(tr("round {position}", position=position), section)):
        found = read_section(section, _ROUND, required=["name"])
        listed = found.pop("puzzles", ())
        limits.check_count(len(listed), limits.MARKS_A_PAPER, translatable("marks on a paper"))
        puzzles = tuple(_puzzle(puzzle, at_) for at_, puzzle in enumerate(listed, 1))
        return Round(puzzles=puzzles, stated_total=found.pop("total", None), **found)


def _puzzle(section: object, position: int) -> Puzzle:
    with at(_place(tr("puzzle {position}", position=position), section)):
        readers: dict[str, Reader[Any]] = {
            "name": text,
            "label": text,
            "note": text,
            "void": yes_or_no,
            "parts": list_of(anything),
            **{key: read for kind in KINDS.values() for key, read in readers_for(kind).items()},
        }
        found = read_section(section, readers, required=["name"])
        details = {key: found.pop(key) for key in ("name", "label", "note", "void") if key in found}
        if "parts" not in found:
            return Puzzle(parts=(Part(_kind(found)),), **details)
        if others := [key for key in found if key != "parts"]:
            raise Refusal(tr("{key} cannot stand beside parts. Keep one of the two.", key=others[0]))
        with at("parts"):
            return Puzzle(parts=tuple(_parts(found["parts"])), **details)


def _parts(listed: Any) -> Iterator[Part]:
    """A list within the list is a nested part: its members are marked one by one."""
    groups = count(1)
    for part in listed:
        if isinstance(part, list):
            group = next(groups)
            yield from (replace(member, group=group) for member in _parts(part))
        elif isinstance(part, dict):
            readers: dict[str, Reader[Any]] = {
                "name": text,
                "label": text,
                "points": points,
                "answers": list_of(text),
            }
            found = read_section(part, readers, required=["points"])
            name, label = found.pop("name", ""), found.pop("label", "")
            yield Part(_kind(found), name, label=label)
        else:
            yield Part(Whole(points(part)))


def _kind(terms: dict[str, Any]) -> Kind:
    kind: Any = next((kind for kind in reversed(KINDS.values()) if kind.toml_key in terms), None)
    if kind is None:
        raise Refusal(
            tr("it has no points. Add one of: {keys}.", keys="points, parts, items, awards, share_of, up_to")
        )
    deciding = kind.toml_key
    with at(tr("beside {key}", key=deciding)):
        check_keys(terms, [field.name for field in fields(kind)])
    for field in fields(kind):
        if field.default is MISSING and field.name not in terms:
            raise Refusal(
                tr("{key} needs {other_key} beside it. Add that key.", key=deciding, other_key=field.name)
            )
    made: Kind = kind(**terms)
    return made
