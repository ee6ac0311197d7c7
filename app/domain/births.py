"""When someone was born, and the categories that follow from it."""

from dataclasses import dataclass
from datetime import date

from ..language import tr, translatable
from .refusal import Refusal, quoted
from .text import check_name

# "2008" or "2008-05-17", or empty where it is unknown. In this form, the order of the texts is that of the days.
Birth = str

_YEARS = range(1900, 3000)


def check_birth(birth: Birth) -> None:
    try:
        day = date.fromisoformat(first_day(birth))
    except ValueError:
        day = date.min
    if birth and (day.year not in _YEARS or day.isoformat() != first_day(birth)):
        raise not_a_birth(birth)


def not_a_birth(text: str) -> Refusal:
    return Refusal(
        tr("{text} is no year or date of birth. Write it like 2008 or 2008-05-17.", text=quoted(text))
    )


def first_day(birth: Birth) -> str:
    return f"{birth}-01-01" if len(birth) == 4 else birth


def last_day(birth: Birth) -> str:
    return f"{birth}-12-31" if len(birth) == 4 else birth


@dataclass(frozen=True)
class BirthCategory:
    """Both limits are included, and a year covers all of its days."""

    name: str
    born_from: Birth = ""
    born_until: Birth = ""

    def __post_init__(self) -> None:
        check_name(self.name, translatable("category"))
        check_birth(self.born_from)
        check_birth(self.born_until)
        if not (self.born_from or self.born_until):
            raise Refusal(
                tr("{name} has no first or last birth. Give it a year or a date.", name=quoted(self.name))
            )
        if self._first > self._last:
            raise Refusal(tr("{name} ends before it begins. Swap its two limits.", name=quoted(self.name)))

    @property
    def _first(self) -> str:
        return first_day(self.born_from or str(_YEARS[0]))

    @property
    def _last(self) -> str:
        return last_day(self.born_until or str(_YEARS[-1]))

    def includes(self, birth: Birth) -> bool:
        return bool(birth) and self._first <= first_day(birth) and last_day(birth) <= self._last

    def excludes(self, birth: Birth) -> bool:
        """A birth that is unknown, or only a year in which a limit falls, is neither included nor excluded."""
        return bool(birth) and (last_day(birth) < self._first or self._last < first_day(birth))

    def __str__(self) -> str:
        if self.born_from and self.born_until:
            limits = {"first": self.born_from, "last": self.born_until}
            return tr("{name}: born from {first} until {last}", name=self.name, **limits)
        if self.born_from:
            return tr("{name}: born {first} or later", name=self.name, first=self.born_from)
        return tr("{name}: born {last} or earlier", name=self.name, last=self.born_until)
