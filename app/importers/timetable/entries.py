"""The lines of a timetable, each with its day, its times as written, and what happens."""

import re
from dataclasses import dataclass

from ...domain.refusal import Refusal
from ...domain.text import tidy
from ...language import local_count, tr
from ..booklet.cleaning import cleaned_row, in_plain_forms
from ..booklet.names import ROUND_TITLE, has_word
from ..booklet.vocabulary import MINUTES
from .columns import by_column_titles
from .days import Day, day_at_start, day_within

_MOST_LINES, _LONGEST_LINE = 1_000, 300
_CLOCK = r"(?<![\w:.])([0-2]?[0-9])(?:(?::|\.|h)([0-5][0-9])(?::00)?)?(?![0-9]|[:.][0-9])(?: ?([ap])\.?m\b\.?| ?(?:h|uhr)\b)?"
_RANGE = re.compile(rf"{_CLOCK}\s*(?:-|~|\t|\bto\b|\bbis\b|\buntil\b)\s*{_CLOCK}", re.I)
_ONE_TIME = re.compile(_CLOCK, re.I)
_OPEN_END = re.compile(r"^\W*(?:onwards?|on|\?+:?\?*)(?!\w)", re.I)
_CONTINUOUS = re.compile(r"\b(?:continuous(?:ly)?|throughout|all night|any ?time|folyamatosan)\b", re.I)
_LENGTH = re.compile(rf"[(\[,]? ?\b([0-9]{{1,3}}) ?(?:{MINUTES}\.?|m\b|')[)\]]?", re.I)


@dataclass(frozen=True)
class Clock:
    hour: int
    minute: int
    half: str  # "a", "p", or empty where neither is written
    is_24_hour: bool  # 13:00 and 09:00 are; 9:00 may be either


@dataclass(frozen=True)
class Entry:
    line: int
    what: list[str]  # cell by cell
    day: Day | None = None  # where a new one was named since the last entry
    starts: Clock | None = None  # a continuous round has none
    ends: Clock | None = None
    minutes: int | None = None


def _clock(hour: str, minute: str | None, half: str | None) -> Clock:
    return Clock(
        int(hour) % 24, int(minute or 0), (half or "").lower(), int(hour) > 12 or hour.startswith("0")
    )


def _times_in(text: str) -> tuple[Clock, Clock | None, str] | None:
    """The start, the end and the rest of the line. Hours alone count only as a range, and not where they count rounds."""
    for found in _overlapping(_RANGE, text):
        first, last = found.groups()[:3], found.groups()[3:]
        is_a_round = bool(re.search(r"(?i)\b(?:round|part|day)s? ?$", text[: found.start()]))
        is_plain = any(first[1:]) and any(last[1:])
        if not is_a_round and (is_plain or _is_loose_range(found)):
            return _clock(*first), _clock(*last), f"{text[: found.start()]}\t{text[found.end() :]}"
    for found in _ONE_TIME.finditer(text):
        if found[2] or found[3]:
            return (
                _clock(*found.groups()),
                None,
                f"{text[: found.start()]}\t{_OPEN_END.sub('', text[found.end() :])}",
            )
    return None


def _overlapping(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    return [found for start in re.finditer("[0-9]+", text) if (found := pattern.match(text, start.start()))]


def _is_loose_range(found: re.Match[str]) -> bool:
    """Such as "12 - 1" or "10 - 10:50", but not "09:00 - 1st round" or a column of numbers beside the times."""
    rest = found.string[found.end() :]
    is_followed_by_a_time = bool(re.match(r"\s*-\s*[0-9]", rest))
    ends_cleanly = (
        bool(found[5] or found[6]) or not rest.strip() or (not found[2] and not re.match(r"\w|\.", rest))
    )
    return "\t" not in found[0] and ends_cleanly and not is_followed_by_a_time


def _what_in(text: str) -> list[str]:
    cells = (tidy(cell).strip(" :,;-*·") for piece in text.split("\t") for cell in piece.split(" · "))
    return [
        re.sub(r"\*(?=\()", "", cell)
        for cell in cells
        if has_word(cell) or ROUND_TITLE.search(cell) or re.fullmatch("R[0-9]+", cell)
    ]


def entries_in(text: str) -> tuple[list[Entry], list[tuple[int, str]]]:
    """With the lines among them that give no time."""
    rows = in_plain_forms(text).replace("|", "\t").split("\n")
    if len(rows) > _MOST_LINES:
        raise Refusal(
            tr(
                "it has more lines than the limit of {limit} for a timetable. Import the timetable alone.",
                limit=local_count(_MOST_LINES),
            )
        )
    entries: list[Entry] = []
    untimed: list[tuple[int, str]] = []
    new_day: Day | None = None
    for number, row in enumerate(by_column_titles(rows), 1):
        day, rest = _day_in_a_cell(cleaned_row(row[:_LONGEST_LINE]))
        entry = _entry(number, rest, day or new_day)
        day = day or (None if entry else day_within(rest))
        if entry:
            entries.append(entry)
        elif has_word(rest) and not day:
            untimed.append((number, rest))
        new_day = None if entry and entry.starts else day or new_day
    return entries, untimed


def _day_in_a_cell(text: str) -> tuple[Day | None, str]:
    """With the rest of the line. Only a date is looked for after the first cell, since "Sunday Sudoku" is a name."""
    cells = text.split("\t")
    for at in range(len(cells)):
        day, rest = day_at_start("\t".join(cells[at:]))
        if day and (at == 0 or day.days_and_months):
            return day, "\t".join([*cells[:at], rest])
    return None, text


def _entry(number: int, text: str, day: Day | None) -> Entry | None:
    times = _times_in(text)
    if times is None and not (_CONTINUOUS.search(text) and len(text) < 80 and not text.endswith(".")):
        return None
    starts, ends, rest = times or (None, None, _CONTINUOUS.sub("\t", text))
    length = _LENGTH.search(rest)
    what = _what_in(_LENGTH.sub("\t", rest))
    return Entry(number, what, day, starts, ends, int(length[1]) if length else None) if what else None
