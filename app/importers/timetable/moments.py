"""From a timetable's days and clock times to moments, across midnight and with or without am and pm."""

from datetime import date, datetime, time, timedelta

from ...domain.refusal import Refusal, at, quoted
from ...domain.remedies import Remedy, advise
from ...domain.timetable import check_times
from ...language import tr
from ...language.dates import weekday
from .days import Day
from .entries import Clock, Entry

_NEXT_DAY = timedelta(hours=8)  # a time this much earlier than the one above it is after midnight
_EARLIEST_MORNING = 7  # without am or pm, a day's first entry before this hour is in the afternoon
_A_WEEK = [timedelta(days) for days in range(7)]


def first_day(entries: list[Entry], given: date | None, events_own: date | None) -> date:
    """A date that the user gives, or that the event has, may be that of any day that the timetable names."""
    days = [entry.day for entry in entries if entry.day and entry.starts]
    dated = next((day for day in days if day.year), None)
    if dated and not given:
        if len(dated.dates()) != 1:
            raise Refusal(
                advise(
                    tr(
                        "{text} is not plainly one date. Give the date of its first day.",
                        text=quoted(dated.text),
                    ),
                    Remedy.DATE,
                    "2025-09-28",
                )
            )
        given = dated.dates()[0]
    known = given or events_own
    if known is None:
        raise Refusal(
            advise(
                tr("it does not give its dates in full. Give the date of its first day."),
                Remedy.DATE,
                "2025-09-28",
            )
        )
    check_times(datetime.combine(known, time()), None)
    if not days:
        return known
    for start in (known - back for back in _A_WEEK):
        if days[0].fits(start) and any(day.fits(known) for day in days):
            return start
    raise Refusal(
        advise(
            tr(
                "it starts on {text}, and none of its days is {weekday} {date}. Give the date of its first day.",
                text=quoted(days[0].text),
                weekday=weekday(known),
                date=known,
            ),
            Remedy.DATE,
        )
    )


def _readings(clock: Clock, *, twelve_hour: bool) -> list[timedelta]:
    """The times after midnight that it could be, the earlier first."""
    if clock.half and clock.hour <= 12:
        hours = [clock.hour % 12 + 12 * (clock.half == "p")]
    else:
        hours = [clock.hour % 12, clock.hour % 12 + 12] if twelve_hour else [clock.hour]
    return [timedelta(hours=hour, minutes=clock.minute) for hour in hours]


class Calendar:
    """Goes down a timetable, keeping the day."""

    def __init__(self, entries: list[Entry], start: date) -> None:
        clocks = [clock for entry in entries for clock in (entry.starts, entry.ends) if clock]
        self._twelve_hour = not any(clock.is_24_hour and not clock.half for clock in clocks)
        self._start, self._day = start, start
        self._first_count = next((entry.day.count for entry in entries if entry.day and entry.day.count), 1)
        self._named: Day | None = None
        self._last: datetime | None = None  # the start of the entry above, on this day

    def place(self, entry: Entry) -> tuple[datetime | None, int | None]:
        """Its start and its minutes."""
        if entry.starts is None:
            return None, entry.minutes
        if entry.day and entry.day != self._named:
            with at(tr("line {line}", line=entry.line)):
                self._turn_to(entry.day)
        self._last = starts = self._start_of(entry, entry.starts)
        self._day = starts.date()
        return starts, entry.minutes or (self._minutes(starts, entry.ends) if entry.ends else None)

    def _turn_to(self, day: Day) -> None:
        if len(day.dates()) == 1:
            self._day = day.dates()[0]
        elif day.count and not day.days_and_months and day.weekday is None:
            self._day = self._start + timedelta(day.count - self._first_count)
        else:
            self._day = day.first_from(self._day)
        self._named, self._last = day, None

    def _start_of(self, entry: Entry, clock: Clock) -> datetime:
        midnight = datetime.combine(self._day, time())
        readings = [midnight + each for each in _readings(clock, twelve_hour=self._twelve_hour)]
        if readings[1:] and entry.ends and entry.ends.half:
            ends = entry.ends
            readings = [min(readings, key=lambda moment: self._minutes(moment, ends) or 0)]
        if self._last is None:
            return next((moment for moment in readings if moment.hour >= _EARLIEST_MORNING), readings[0])
        # A little earlier is something that runs beside the entry above.
        slack = _NEXT_DAY / len(readings) ** 2
        return next(
            (moment for moment in readings if self._last - moment < slack), readings[0] + timedelta(1)
        )

    def _minutes(self, starts: datetime, ends: Clock) -> int | None:
        midnight = datetime.combine(starts.date(), time())
        lengths = [
            (midnight + each - starts) % timedelta(1)
            for each in _readings(ends, twelve_hour=self._twelve_hour)
        ]
        return min(lengths) // timedelta(minutes=1) or None
