"""When things happen. Times carry their dates, since an event runs past midnight."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from .identity import new_id
from .refusal import Refusal
from .text import check_name

_LONGEST = 14 * 24 * 60


def check_times(starts: datetime | None, minutes: int | None) -> None:
    if minutes is not None and not 1 <= minutes <= _LONGEST:
        raise Refusal(f"Nothing can last {minutes} minutes. Use 1 to {_LONGEST:,}.")
    if starts and not 1900 <= starts.year < 3000:
        raise Refusal(f"Nothing can start in the year {starts.year}. Correct the date.")


def day_text(moment: datetime) -> str:
    return f"{moment:%a} {moment.day} {moment:%b}"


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
        check_name(self.name, "timetable entry")
        check_times(self.starts, self.minutes)
