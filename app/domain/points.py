"""Points as whole thousandths, so that every sum is exact and quick."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated

from ..language import has_decimal_comma, local_number, tr
from .refusal import Refusal, quoted

# The annotation lets the reader and the writer of TOML tell points from other whole numbers.
Points = Annotated[int, "thousandths"]
ONE: Points = 1000

_NUMBER = re.compile(r"([-+]?)([0-9]*)(?:[.,]([0-9]*))?")
_MOST_DIGITS = 9


def parse_points(text: str) -> Points:
    """Read "976.5". A comma is a decimal comma, as on the keypads that type one."""
    found = _NUMBER.fullmatch(text.strip())
    if not found or not (found[2] or found[3]):
        raise Refusal(tr("{text} is not a number. Write digits, such as 35 or 2.5.", text=quoted(text)))
    sign, whole, decimals = found[1], found[2].lstrip("0"), (found[3] or "").rstrip("0")
    if len(decimals) > 3:
        raise Refusal(tr("{text} has more than three decimals. Round it.", text=quoted(text)))
    if len(whole) > _MOST_DIGITS:
        raise Refusal(
            tr(
                "{text} is too large. A number has at most {most} digits.",
                text=quoted(text),
                most=_MOST_DIGITS,
            )
        )
    return int(sign + whole + decimals.ljust(3, "0"))


def show_points(points: Points) -> str:
    """Exactly, with no needless zeros: 976.5, 30. It is the same in every language, so it suits files and digests."""
    if points % ONE == 0:
        return str(points // ONE)
    return show_scaled(points, 3).rstrip("0")


def local_points(points: Points) -> str:
    """For people to read, with their language's decimal sign."""
    return local_number(show_points(points))


def points_list_text(figures: Iterable[Points]) -> str:
    """Such as "14, 11.5, 8", or "14; 11,5; 8" in a language with a decimal comma."""
    return ("; " if has_decimal_comma() else ", ").join(map(local_points, figures))


def half_up(numerator: int, denominator: int, decimals: int) -> int:
    """The quotient, rounded half up, in units of its last decimal: 2 / 3 to two decimals is 67."""
    scale: int = 10**decimals
    return (2 * numerator * scale + denominator) // (2 * denominator)


def show_scaled(units: int, decimals: int) -> str:
    whole, rest = divmod(abs(units), 10**decimals)
    sign = "-" if units < 0 else ""
    return f"{sign}{whole}.{rest:0{decimals}}" if decimals else f"{sign}{whole}"


def show_rounded(value: Fraction, decimals: int) -> str:
    return show_scaled(half_up(value.numerator, value.denominator, decimals), decimals)
