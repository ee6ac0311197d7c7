"""Numbers as spreadsheets write them, with decimal commas and thousands separators."""

import re
from collections.abc import Iterable
from decimal import Decimal

from ...domain.points import Points, parse_points
from ...domain.refusal import Refusal, quoted
from ...domain.remedies import Remedy, advise
from ...language import tr
from .grid import Exact

_WIDE = str.maketrans("０１２３４５６７８９．，－−", "0123456789.,--")
_EITHER_WAY = re.compile(r"[-+]?[1-9][0-9]{0,2}([.,])[0-9]{3}")
_GROUPED = re.compile(r"([-+]?[1-9][0-9]{0,2}([., '’])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)([.,])([0-9]+))?")
_DECIMAL = re.compile(r"[-+]?[0-9]*([.,])[0-9]+")
_EXPONENT = re.compile(r"[-+]?[0-9]+(?:[.,][0-9]+)?[eE][-+]?[0-9]{1,2}")
_FLOAT_NOISE = re.compile(r"[0-9]{1,9}\.[0-9]{0,3}(?:0{7,15}|9{7,15})[0-9]{0,3}")  # 710.8000000000001
_OTHER = {",": ".", ".": ","}


def is_dash(cell: str) -> bool:
    """Any run of them."""
    return bool(cell) and not cell.strip("-‐‑‒–—―−_ ")


def is_blank(cell: str) -> bool:
    return not cell or is_dash(cell)


def _decimal_sign_shown(cell: str) -> str:
    if isinstance(cell, Exact) or _EITHER_WAY.fullmatch(cell):
        return ""
    if grouped := _GROUPED.fullmatch(cell):
        return grouped[3] or _OTHER.get(grouped[2], "")
    return found[1] if (found := _DECIMAL.fullmatch(cell)) else ""


class Figures:
    """1,068 can be a thousand and more, or barely one. The table's other cells decide, or else the user."""

    def __init__(self, cells: Iterable[str], separator: str, decimal: str) -> None:
        shown = {_decimal_sign_shown(cell) for cell in set(cells)} - {""}
        self._chosen = {"comma": ",", "point": "."}.get(decimal, "")
        signs = shown or ({"."} if separator == "," else set())
        self._shown = min(signs) if len(signs) == 1 else ""
        self._comma_separated = separator == ","
        self._decimal_commas = "," in shown
        self.warnings: list[str] = []

    def plain(self, cell: str) -> str:
        """With a decimal point and no separators. What is no number comes back as it was."""
        if isinstance(cell, Exact) or (cell.isascii() and cell.isdigit()):
            return cell
        text = cell.translate(_WIDE)
        if either := _EITHER_WAY.fullmatch(text):
            return text.replace(either[1], "." if self._decimal_sign(text, either[1]) == either[1] else "")
        if grouped := _GROUPED.fullmatch(text):
            return grouped[1].replace(grouped[2], "") + (f".{grouped[4]}" if grouped[4] else "")
        return f"{Decimal(text.replace(',', '.')):f}" if _EXPONENT.fullmatch(text) else text

    def _decimal_sign(self, text: str, sign: str) -> str:
        if (
            self._comma_separated
            and self._decimal_commas
            and sign == ","
            and not (self._chosen or self.warnings)
        ):
            self.warnings.append(
                advise(
                    tr(
                        "{cell} was read as {number}, though other cells have decimal commas. If it has one too, say so.",
                        cell=quoted(text),
                        number=text.replace(sign, ""),
                    ),
                    Remedy.DECIMAL,
                    "comma",
                )
            )
        if decided := self._chosen or ("." if self._comma_separated and sign == "," else self._shown):
            return decided
        raise Refusal(
            advise(
                tr(
                    "{cell} could be {number} or a number with three decimals. Say which sign marks the decimals.",
                    cell=quoted(text),
                    number=text.replace(sign, ""),
                ),
                Remedy.DECIMAL,
                "comma",
                "point",
            )
        )

    def points(self, cell: str) -> Points:
        text = self.plain(cell)
        return parse_points(f"{Decimal(text):.3f}" if _FLOAT_NOISE.fullmatch(text) else text)


def with_decimal_point(cell: str) -> str:
    """For where no thousands or decimals are in doubt: a competitor's number, a label."""
    return Figures((), ",", "point").plain(cell)
