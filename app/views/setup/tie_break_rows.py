"""An ordered list of tie-breaks in a form: a row for each, and an empty one after the last."""

from collections.abc import Callable, Sequence
from typing import cast

from PySide6.QtWidgets import QFormLayout, QWidget

from ...domain.event import Event
from ...domain.rules import TIE_BREAKS, TIME_LEFT, tie_break_name
from ...language import tr
from ..widgets.basic import Choices


def _choices(event: Event, *, of_teams: bool, with_time: bool) -> list[tuple[str, str]]:
    """As labels: the tie-breaks' own names are worded to stand inside a sentence."""
    labels = {
        "without-bonus": tr("Score without bonuses"),
        "last-round": tr("Last round"),
        "round-wins": tr("Most round wins"),
        "best-round": tr("Best single round"),
        TIME_LEFT: tr("Most time left"),
    }
    return [
        (tr("Nothing: they share the rank"), ""),
        *(
            (labels.get(key) or tie_break_name(key), key)
            for key in TIE_BREAKS
            if with_time or key != TIME_LEFT
        ),
        *(
            (tr("The score in {round}", round=round_.name), f"round:{at}")
            for at, round_ in enumerate(event.rounds, 1)
            if of_teams or not round_.team
        ),
    ]


class TieBreakRows:
    def __init__(
        self, form: QFormLayout, label: str, edited: Callable[[], None], *, of_teams: bool = False
    ) -> None:
        """The rows stay together, at what is now the end of the form."""
        self._form, self._label, self._edited, self._of_teams = form, label, edited, of_teams
        self.boxes: list[Choices] = []
        self._add_box(form.rowCount())

    def _add_box(self, row: int) -> None:
        self.boxes.append(box := Choices(tr("and then by") if self.boxes else self._label))
        box.activated.connect(lambda: self._edited())
        self._form.insertRow(row, box.accessibleName(), box)
        if self.boxes[1:]:
            QWidget.setTabOrder(self.boxes[-2], box)

    @property
    def chosen(self) -> tuple[str, ...]:
        return tuple(box.currentData() for box in self.boxes if box.currentData())

    def show(
        self, event: Event, tie_breaks: Sequence[str], *, with_time: bool = True, visible: bool = True
    ) -> None:
        while len(self.boxes) <= len(tie_breaks):
            last_row, _ = cast(tuple[int, object], self._form.getWidgetPosition(self.boxes[-1]))
            self._add_box(last_row + 1)
        offered = _choices(event, of_teams=self._of_teams, with_time=with_time or TIME_LEFT in tie_breaks)
        for at, box in enumerate(self.boxes):
            box.offer(offered, tie_breaks[at] if at < len(tie_breaks) else "")
            self._form.setRowVisible(box, visible and at <= len(tie_breaks))
