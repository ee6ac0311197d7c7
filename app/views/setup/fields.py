"""Reading what was typed into a form, with the field's name in any refusal."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from PySide6.QtWidgets import QLineEdit, QWidget

from ...domain.points import ONE, Points, parse_points, show_points
from ...domain.refusal import BadSetting, Refusal, at, quoted
from ...domain.text import tidy

_MOMENT = "%Y-%m-%d %H:%M"


@contextmanager
def by_label(**boxes: QWidget) -> Iterator[None]:
    """A setting that is refused inside is named as the form names it, and not by its key."""
    try:
        yield
    except BadSetting as bad:
        if bad.key not in boxes:
            raise
        raise Refusal(f"{boxes[bad.key].accessibleName()}: {bad.complaint}") from None


def points_in(box: QLineEdit) -> Points:
    with at(box.accessibleName()):
        if not box.text().strip():
            raise Refusal(box.tr("this is empty. Type a number."))
        return parse_points(box.text())


def optional_points_in(box: QLineEdit) -> Points | None:
    return points_in(box) if box.text().strip() else None


def count_in(box: QLineEdit) -> int:
    count, rest = divmod(points_in(box), ONE)
    if rest:
        raise Refusal(
            f"{box.accessibleName()}: "
            + box.tr("{text} is not a whole number.").format(text=quoted(box.text()))
        )
    return count


def optional_count_in(box: QLineEdit) -> int | None:
    return count_in(box) if box.text().strip() else None


def points_text(points: Points | None) -> str:
    return "" if points is None else show_points(points)


def moment_in(box: QLineEdit) -> datetime | None:
    text = tidy(box.text())
    try:
        return datetime.strptime(text, _MOMENT) if text else None
    except ValueError:
        message = box.tr("{text} is not a date and time. Write it like 2025-09-29 09:00.")
        raise Refusal(f"{box.accessibleName()}: {message.format(text=quoted(text))}") from None


def moment_text(moment: datetime | None) -> str:
    return moment.strftime(_MOMENT) if moment else ""
