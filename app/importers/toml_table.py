"""One table of a TOML file, read key by key with a plain message for each mistake."""

from collections.abc import Callable, Collection
from dataclasses import fields
from datetime import date, datetime
from decimal import Decimal
from difflib import get_close_matches
from typing import Any, TypeVar

from ..domain.births import Birth
from ..domain.points import Points, parse_points
from ..domain.refusal import Refusal, at, quoted
from ..domain.text import tidy
from ..language import tr

T = TypeVar("T")
Reader = Callable[[Any], T]


def _wrong(value: object, remedy: str) -> Refusal:
    shown = str(value).lower() if isinstance(value, bool) else value
    return Refusal(tr("{value} will not do here. {remedy}", value=quoted(shown), remedy=remedy))


def text(value: object) -> str:
    if not isinstance(value, str):
        raise _wrong(value, tr("Write text in quotation marks."))
    return tidy(value)


def points(value: object) -> Points:
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        raise _wrong(value, tr("Write a number without quotation marks, such as 35 or 2.5."))
    plain = isinstance(value, Decimal) and value.is_finite() and abs(value.adjusted()) < 20
    return parse_points(f"{value:f}" if plain else str(value))


def whole_number(value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int):
        raise _wrong(value, tr("Write a whole number without quotation marks."))
    return value


def yes_or_no(value: object) -> bool:
    if not isinstance(value, bool):
        raise _wrong(value, tr("Write true or false."))
    return value


def moment(value: object) -> datetime:
    if not isinstance(value, datetime):
        raise _wrong(value, tr("Write a date and time without quotation marks, such as 2025-09-29T09:00:00."))
    return value.replace(tzinfo=None)


def birth(value: object) -> Birth:
    if isinstance(value, bool | datetime) or not isinstance(value, int | date):
        raise _wrong(value, tr("Write a year or a date without quotation marks, such as 2008 or 2008-09-01."))
    return str(value)


def anything(value: object) -> object:
    return value


def list_of(read: Reader[T]) -> Reader[tuple[T, ...]]:
    def read_list(value: object) -> tuple[T, ...]:
        if not isinstance(value, list):
            raise _wrong(value, tr("Write a list in square brackets."))
        return tuple(map(read, value))

    return read_list


_READERS_BY_TYPE: dict[Any, Reader[Any]] = {
    str: text,
    bool: yes_or_no,
    int: whole_number,
    int | None: whole_number,
    Points: points,
    Points | None: points,
    tuple[str, ...]: list_of(text),
    tuple[Points, ...]: list_of(points),
}


def readers_for(record: Any, without: Collection[str] = ()) -> dict[str, Reader[Any]]:
    """For a dataclass whose fields are TOML keys."""
    return {field.name: _READERS_BY_TYPE[field.type] for field in fields(record) if field.name not in without}


def read_section(
    section: object, readers: dict[str, Reader[Any]], required: Collection[str] = ()
) -> dict[str, Any]:
    """The keys that the section has, each read by its reader. Any other key is refused by name."""
    if not isinstance(section, dict):
        raise _wrong(section, tr("Write a table of keys and values."))
    check_keys(section, readers)
    for key in required:
        if key not in section:
            raise Refusal(tr("{key} is missing. Add it.", key=key))
    values = {}
    for key, value in section.items():
        with at(key):
            values[key] = readers[key](value)
    return values


def check_keys(section: Collection[str], known: Collection[str]) -> None:
    for key in section:
        if key not in known:
            close = get_close_matches(key[:40], list(known), 1)
            remedy = (
                tr("Did you mean {similar}?", similar=close[0])
                if close
                else tr("The keys here are: {list}.", list=", ".join(known))
            )
            raise Refusal(tr("{key} is not a known key. {remedy}", key=quoted(key), remedy=remedy))
