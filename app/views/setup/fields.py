"""Reading what was typed into a form, with the field's name in any refusal."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from PySide6.QtWidgets import QLineEdit, QWidget

from ...domain.births import Birth
from ...domain.points import ONE, Points, local_points, parse_points
from ...domain.refusal import BadSetting, Refusal, at, quoted
from ...domain.text import tidy
from ...importers.competitors.births import Births
from ...importers.papers.times import seconds_in
from ...language import has_decimal_comma, tr
from ..widgets.dialogs import refusal_text

_MOMENT = "%Y-%m-%d %H:%M"
# What a Japanese input method types for these keys, where Unicode's normalisation does not help.
_JAPANESE_SIGNS = str.maketrans("。、−", ".,-")
_LONG_VOWEL_AS_MINUS = re.compile(r"ー(?=\d)")


@contextmanager
def by_label(**boxes: QWidget) -> Iterator[None]:
    """A setting that is refused inside is named by its box's label. The arguments are named after the TOML keys."""
    try:
        yield
    except BadSetting as bad:
        if bad.key not in boxes:
            raise Refusal(refusal_text(bad)) from None
        raise Refusal(f"{boxes[bad.key].accessibleName()}: {bad.complaint}") from None


def figures_in(box: QLineEdit) -> str:
    """Its text, with plain digits and signs in place of full-width ones."""
    text = unicodedata.normalize("NFKC", box.text()).translate(_JAPANESE_SIGNS)
    return tidy(_LONG_VOWEL_AS_MINUS.sub("-", text))


def points_in(box: QLineEdit) -> Points:
    with at(box.accessibleName()):
        if not box.text().strip():
            raise Refusal(tr("this is empty. Type a number."))
        return parse_points(figures_in(box))


def optional_points_in(box: QLineEdit) -> Points | None:
    return points_in(box) if box.text().strip() else None


def count_in(box: QLineEdit) -> int:
    count, rest = divmod(points_in(box), ONE)
    if rest:
        with at(box.accessibleName()):
            raise Refusal(tr("{text} is not a whole number.", text=quoted(box.text())))
    return count


def optional_count_in(box: QLineEdit) -> int | None:
    return count_in(box) if box.text().strip() else None


def points_text(points: Points | None) -> str:
    return "" if points is None else local_points(points)


def points_list_in(box: QLineEdit) -> tuple[Points, ...]:
    """Semicolons, spaces and commas all part the figures.

    A single comma between digits is a decimal comma if the language has one, or if the list has a semicolon.
    """
    text = figures_in(box)
    figures: list[str] = []
    takes_decimal_commas = has_decimal_comma() or ";" in text
    for word in re.findall(r"[^\s;]+", text):
        pieces = [piece for piece in word.split(",") if piece]
        is_one_figure = takes_decimal_commas and len(pieces) == 2 and "." not in word
        figures += [",".join(pieces)] if is_one_figure else pieces
    with at(box.accessibleName()):
        return tuple(map(parse_points, figures))


def moment_in(box: QLineEdit) -> datetime | None:
    text = figures_in(box)
    try:
        return datetime.strptime(text, _MOMENT) if text else None
    except ValueError:
        with at(box.accessibleName()):
            raise Refusal(
                tr("{text} is not a date and time. Write it like 2025-09-29 09:00.", text=quoted(text))
            ) from None


def moment_text(moment: datetime | None) -> str:
    return moment.strftime(_MOMENT) if moment else ""


def names_in(box: QLineEdit) -> tuple[str, ...]:
    """With commas between them, and each once."""
    return tuple(dict.fromkeys(filter(None, map(tidy, re.split("[,、，]", box.text())))))


def birth_in(box: QLineEdit) -> Birth:
    with at(box.accessibleName()):
        return Births().read(figures_in(box))


def duration_in(box: QLineEdit) -> int:
    """In seconds."""
    with at(box.accessibleName()):
        return seconds_in(figures_in(box))
