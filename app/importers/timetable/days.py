"""The days that a timetable names: weekdays, and dates with or without their year."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache

from ...countries import UNDERSTOOD_LANGUAGES
from ...domain.refusal import Refusal, quoted
from ...language import tr

_DAY_OF_EVENT = re.compile(r"^\W*day ([0-9]{1,2})\b", re.I)


@dataclass(frozen=True)
class Day:
    """As much as was said of it."""

    text: str
    weekday: int | None = None  # Monday is 0
    days_and_months: tuple[tuple[int, int], ...] = ()  # two for 03/04/2025
    year: int | None = None
    count: int | None = None  # of "Day 2"

    def fits(self, day: date) -> bool:
        in_calendar = not self.days_and_months or (day.day, day.month) in self.days_and_months
        return in_calendar and self.weekday in (None, day.weekday()) and self.year in (None, day.year)

    def first_from(self, start: date) -> date:
        """The first day that it can be, from that one on."""
        for day in (start + timedelta(days) for days in range(366)):
            if self.fits(day):
                return day
        raise Refusal(
            tr(
                "{text} is no day in the year from {start}. Correct its weekday or date.",
                text=quoted(self.text),
                start=start,
            )
        )

    def dates(self) -> list[date]:
        """Those that it can be, if it gives its year."""
        days = (date(self.year, 1, 1) + timedelta(days) for days in range(366)) if self.year else ()
        return [day for day in days if self.fits(day)]


@cache
def _names() -> tuple[dict[str, int], dict[str, int]]:
    """Of the weekdays and the months. Only English ones are known short: the others are words too often."""
    from babel import Locale

    weekdays: dict[str, int] = {"tues": 1, "thur": 3, "thurs": 3}
    months: dict[str, int] = {"sept": 9}
    for language in reversed(("en", *UNDERSTOOD_LANGUAGES)):
        locale = Locale(language)
        for width in ("wide", "abbreviated") if language == "en" else ("wide",):
            for context in "format", "stand-alone":
                weekdays |= {name.casefold(): number for number, name in locale.days[context][width].items()}
                months |= {name.casefold(): number for number, name in locale.months[context][width].items()}
    return weekdays, months


@cache
def _patterns() -> tuple[re.Pattern[str], list[re.Pattern[str]]]:
    weekday, month = ("|".join(sorted(map(re.escape, names), key=len, reverse=True)) for names in _names())
    day, year = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th|\.)?", r"(?P<year>(?:19|2[0-9])[0-9]{2})"
    dates = [
        rf"{year}[-./年] ?(?P<month>[0-9]{{1,2}})[-./月] ?{day}[日T]?",
        rf"(?P<day>[0-9]{{1,2}})(?P<sign>[-./]) ?(?P<month>[0-9]{{1,2}})(?P=sign) ?{year}",
        rf"{day}[ -]?(?:of )?(?P<month>{month})\b\.?(?:[, -]+{year})?",
        rf"(?:{year}\.? )?(?P<month>{month})\.? {day}(?![0-9]|[:.][0-9])(?:,? (?P<year_after>[0-9]{{4}}))?",
    ]
    return re.compile(rf"^\W*({weekday})\b\.?", re.I), [
        re.compile(rf"^\W*{each}(?![0-9]:)", re.I) for each in dates
    ]


def day_at_start(text: str) -> tuple[Day | None, str]:
    """With the rest of the text. A weekday, a date and "Day 2" may come in any order."""
    weekday_pattern, date_patterns = _patterns()
    rest, said = text, {}
    for _ in range(3):
        if found := next(filter(None, (pattern.match(rest) for pattern in date_patterns)), None):
            said["date"] = found
        elif found := weekday_pattern.match(rest):
            said["weekday"] = found
        elif found := _DAY_OF_EVENT.match(rest):
            said["count"] = found
        rest = rest[found.end() :] if found else rest
    if not said:
        return None, text
    weekday = _names()[0].get(said["weekday"][1].casefold()) if "weekday" in said else None
    count = int(said["count"][1]) if "count" in said else None
    readings, year = _date_in(said["date"].groupdict()) if "date" in said else ((), None)
    return Day(text[: len(text) - len(rest)].strip(), weekday, readings, year, count), rest


def day_within(text: str) -> Day | None:
    """In a heading or a sentence: "The finals are on Sunday, 5 May"."""
    starts = (found.start() for found in re.finditer(r"\b\w", text[:200]))
    days = (day_at_start(text[start:])[0] for start in starts)
    return next((day for day in days if day and day.days_and_months), None)


def _date_in(found: dict[str, str | None]) -> tuple[tuple[tuple[int, int], ...], int | None]:
    day, written = int(found["day"] or 0), (found["month"] or "").casefold()
    month = int(written) if written.isdigit() else _names()[1].get(written, 0)
    year = found["year"] or found.get("year_after")
    return ((day, month), (month, day)) if found.get("sign") in ("/", "-") else ((day, month),), int(
        year
    ) if year else None
