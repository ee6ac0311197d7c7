"""Reading what was typed into a form, with the field's name in any refusal."""

from PySide6.QtWidgets import QLineEdit

from ...domain.points import ONE, Points, parse_points, show_points
from ...domain.refusal import Refusal, at, quoted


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
