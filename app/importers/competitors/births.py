"""Years and dates of birth, as people write them."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date

from ...domain.births import Birth, check_birth, not_a_birth
from ...domain.refusal import Refusal, quoted
from ...language import tr
from ..tables.yes_or_no import is_nothing
from ..timetable.days import day_at_start

_YEAR = re.compile(r"([0-9]{4})(?:[.,]0*|年)?")
_MIDNIGHT = re.compile(r"(?:[ T]?(?:0?0:00(?::00)?|12:00(?::00)? ?AM))?", re.IGNORECASE)


def _readings(text: str) -> list[Birth]:
    """Two for 03/04/2008, with the day first in the first."""
    text = unicodedata.normalize("NFKC", text)
    if year := _YEAR.fullmatch(text):
        return [year[1]]
    day, rest = day_at_start(text)
    if day is None or day.year is None or not _MIDNIGHT.fullmatch(rest):
        return []
    return [_as_birth(day.year, month, day_of_month) for day_of_month, month in day.days_and_months]


def _as_birth(year: int, month: int, day: int) -> Birth:
    """Empty if there is no such day."""
    try:
        return date(year, month, day).isoformat()
    except ValueError:
        return ""


class Births:
    """In one column. 03/04/2008 is read only if another cell shows whether the day or the month comes first."""

    def __init__(self, cells: Iterable[str] = ()) -> None:
        either_way = [found for found in map(_readings, set(cells)) if len(found) == 2]
        shown = {at for found in either_way for at in (0, 1) if found[at] and not found[1 - at]}
        self._reading_shown = shown.pop() if len(shown) == 1 else None

    def read(self, text: str) -> Birth:
        if is_nothing(text) or text == "?":
            return ""
        readings = _readings(text)
        possible = list(dict.fromkeys(filter(None, readings)))
        if not possible:
            raise not_a_birth(text)
        if possible[1:] and self._reading_shown is None:
            raise Refusal(
                tr(
                    "{text} could be {one} or {other}. Write the year first, as those do.",
                    text=quoted(text),
                    one=possible[0],
                    other=possible[1],
                )
            )
        check_birth(birth := readings[self._reading_shown or 0] if possible[1:] else possible[0])
        return birth
