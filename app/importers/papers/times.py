"""A time left, as people write it and as spreadsheets store it."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from ...domain.refusal import Refusal, quoted
from ...language import tr

_DAY = 24 * 3600
_CLOCK = re.compile(
    r"(?:(?:1899-12-3[01]|1900-01-00)[ T])?"  # the day from which a spreadsheet counts
    r"(?:(?P<hours>[0-9]{1,3}):(?=[0-5][0-9]:))?(?P<minutes>[0-9]{1,3}):(?P<seconds>[0-5][0-9](?:[.,][0-9]+)?)"
    r"(?P<morning> ?AM)?",
    re.IGNORECASE,
)
_SHARE_OF_A_DAY = re.compile(r"0?[.,][0-9]{4,20}|[0-9][.,][0-9]{1,20}E-0?[0-9]", re.IGNORECASE)


def seconds_in(cell: str) -> int:
    """Of m:ss, h:mm:ss, or the share of a day that a spreadsheet shows for a time without its format."""
    text = unicodedata.normalize("NFKC", cell)
    if text == "0":
        return 0
    if _SHARE_OF_A_DAY.fullmatch(text):
        return round(Decimal(text.replace(",", ".")) * _DAY)
    found = _CLOCK.fullmatch(text)
    if not found or (found["morning"] and not found["hours"]):
        raise Refusal(
            tr(
                "{cell} is not a time. Write minutes and seconds, such as 7:30, or 0:07:30.",
                cell=quoted(cell),
            )
        )
    hours = int(found["hours"] or 0) % 12 if found["morning"] else int(found["hours"] or 0)
    return hours * 3600 + int(found["minutes"]) * 60 + round(Decimal(found["seconds"].replace(",", ".")))


def may_be_minutes_taken_for_hours(cells: Iterable[str]) -> bool:
    """Typed into a spreadsheet, 7:30 becomes 07:30:00. Then no time in the column has any seconds."""
    times = [found for cell in cells if (found := _CLOCK.fullmatch(cell))]
    return all(each["hours"] and each["seconds"] == "00" for each in times) and any(
        int(each["hours"]) % 12 for each in times
    )
