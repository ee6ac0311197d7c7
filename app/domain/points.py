"""Points as whole thousandths, so that every sum is exact and quick."""

import re
from fractions import Fraction

from .refusal import Refusal, quoted

Points = int
ONE: Points = 1000

_NUMBER = re.compile(r"([-+]?)([0-9]*)(?:[.,]([0-9]*))?")
_MOST_DIGITS = 9


def parse_points(text: str) -> Points:
    """Read "976.5". A comma is a decimal comma, as on the keypads that type one."""
    found = _NUMBER.fullmatch(text.strip())
    if not found or not (found[2] or found[3]):
        raise Refusal(f"{quoted(text)} is not a number. Write digits, such as 35 or 2.5.")
    sign, whole, decimals = found[1], found[2].lstrip("0"), (found[3] or "").rstrip("0")
    if len(decimals) > 3:
        raise Refusal(f"{quoted(text)} has more than three decimals. Round it.")
    if len(whole) > _MOST_DIGITS:
        raise Refusal(f"{quoted(text)} is too large. A number has at most {_MOST_DIGITS} digits.")
    return int(sign + whole + decimals.ljust(3, "0"))


def show_points(points: Points) -> str:
    """Exactly, with no needless zeros: 976.5, 30."""
    if points % ONE == 0:
        return str(points // ONE)
    return show_scaled(points, 3).rstrip("0")


def half_up(numerator: int, denominator: int, decimals: int) -> int:
    """The quotient in units of its last decimal."""
    scale: int = 10**decimals
    return (2 * numerator * scale + denominator) // (2 * denominator)


def show_scaled(units: int, decimals: int) -> str:
    whole, rest = divmod(abs(units), 10**decimals)
    sign = "-" if units < 0 else ""
    return f"{sign}{whole}.{rest:0{decimals}}" if decimals else f"{sign}{whole}"


def show_rounded(value: Fraction, decimals: int) -> str:
    return show_scaled(half_up(value.numerator, value.denominator, decimals), decimals)
