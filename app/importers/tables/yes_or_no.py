"""Cells that say yes or no. What is plainly neither is never taken for one."""

import re

from ...domain.refusal import Refusal, quoted
from ...language import in_every_language, tr
from .figures import is_dash

CROSSES = ("✗", "✘", "❌", "✕", "✖")
TICKS = ("✓", "✔", "✔️", "✅", "☑")
_NO = {
    *("n", "no", "false", "0", "0.0", "0,0", "☐", "unofficial", "not official", "non-official", *CROSSES),
    *("nem", "nein", "non", "nie", "ne", "nee", "nej", "não", "hayır", "нет", "いいえ", "否"),
    # A spreadsheet writes FALSE in its own language.
    *("hamis", "falsch", "faux", "falso", "fałsz", "nepravda", "onwaar", "yanlış", "ложь"),
}
_YES = {
    *("y", "yes", "true", "x", "official", "☒", *TICKS),
    *(
        "igen",
        "ja",
        "oui",
        "si",
        "sí",
        "sì",
        "sim",
        "tak",
        "ano",
        "áno",
        "da",
        "evet",
        "да",
        "はい",
        "是",
        "○",
    ),
    *("igaz", "wahr", "vrai", "vero", "verdadero", "prawda", "pravda", "waar", "doğru", "истина"),
}
_RANK = re.compile(r"(?:[t=#] ?)?[1-9][0-9]{0,4}(?:[.,]0+|\.|=|st|nd|rd|th|\.? ?[-–] ?[0-9]{1,5}\.?)?", re.I)


def is_nothing(cell: str) -> bool:
    """Empty, or what people write for that."""
    return cell.casefold() in ("", "n/a", "none") or is_dash(cell)


def is_rank(cell: str) -> bool:
    """Such as 3, 3., 3=, T3 or 6-8."""
    return bool(_RANK.fullmatch(cell))


def answer_in(cell: str, header: str = "") -> bool | None:
    """None if it is plainly neither. A rank says yes, and so does the column's own title."""
    word = cell.casefold().rstrip(".")
    if is_nothing(cell) or word in _NO:
        return False
    return (
        True
        if word in _YES
        or is_rank(cell)
        or word == header.casefold().rstrip(".")
        or cell in in_every_language("yes")
        else None
    )


def says_yes(cell: str, header: str = "") -> bool:
    answer = answer_in(cell, header)
    if answer is None:
        raise Refusal(
            tr("{cell} is neither yes nor no. Write one of those, or ignore this column.", cell=quoted(cell))
        )
    return answer
