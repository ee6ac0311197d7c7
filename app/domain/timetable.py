"""When things happen. Times carry their dates, since an event runs past midnight."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from ..language import local_count, tr, translatable
from ..language.dates import weekday_and_date
from .identity import new_id
from .refusal import Refusal
from .text import check_name

_MOST_MINUTES = 14 * 24 * 60


def check_times(starts: datetime | None, minutes: int | None) -> None:
    if minutes is not None and not 1 <= minutes <= _MOST_MINUTES:
        raise Refusal(
            tr(
                "Nothing can last {minutes} minutes. Use 1 to {most}.",
                minutes=minutes,
                most=local_count(_MOST_MINUTES),
            )
        )
    if starts and not 1900 <= starts.year < 3000:
        raise Refusal(tr("Nothing can start in the year {year}. Correct the date.", year=starts.year))


def day_text(moment: datetime) -> str:
    return weekday_and_date(moment)


def hours_text(starts: datetime, minutes: int | None) -> str:
    return f"{starts:%H:%M}" + (f"–{starts + timedelta(minutes=minutes):%H:%M}" if minutes else "")


@dataclass(frozen=True)
class Break:
    """Anything on the timetable that is not a round: a meal, the questions hour, the ceremony."""

    name: str
    starts: datetime
    minutes: int | None = None
    id: str = field(default_factory=new_id)

    def __post_init__(self) -> None:
        check_name(self.name, translatable("timetable entry"))
        check_times(self.starts, self.minutes)
