"""Dates and times for people to read. Each pattern is in the catalogue, in the notation of Unicode's CLDR."""

from datetime import date, datetime

from . import current_language, tr_context


def _in_pattern(moment: date, pattern: str) -> str:
    from babel.dates import parse_pattern

    return parse_pattern(pattern).apply(moment, current_language())


def weekday(day: date) -> str:
    """ "Monday"."""
    return _in_pattern(day, "EEEE")


def weekday_and_time(moment: datetime) -> str:
    """ "Mon 09:05"."""
    return _in_pattern(moment, tr_context("date pattern", "EEE HH:mm"))


def weekday_and_date(day: date) -> str:
    """ "Mon 29 Sep"."""
    return _in_pattern(day, tr_context("date pattern", "EEE d MMM"))


def weekday_date_and_time(moment: datetime) -> str:
    """ "Mon 09 Sep 09:05", which is equally wide on every day."""
    return _in_pattern(moment, tr_context("date pattern", "EEE dd MMM HH:mm"))


def date_and_time(moment: datetime) -> str:
    """ "29 Sep 2025, 09:05"."""
    return _in_pattern(moment, tr_context("date pattern", "d MMM y, HH:mm"))


def long_date(day: date) -> str:
    """ "29 September 2025"."""
    return _in_pattern(day, tr_context("date pattern", "d MMMM y"))
