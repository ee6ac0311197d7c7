"""The order of the top places, as a play-off or the jury set it."""

import re
from functools import partial

from PySide6.QtWidgets import QWidget

from ...domain.competitors import Competitor
from ...domain.refusal import Refusal, listed
from ...language import tr
from ...scoring.results import Results
from ...scoring.standing import by_division, in_division
from ...services import events
from ...services.desk import Desk
from ..widgets.basic import Label, field
from ..widgets.rank_moves import ChangeForm
from .fields import figures_in


def _leaders(results: Results) -> str:
    divisions, lines = by_division(each for each in results.standings if each.rank), []
    most = max(3, 10 // max(1, len(divisions)))
    for division, standings in divisions.items():
        people = [standing.competitor for standing in standings[:most]]
        top = listed(
            [str(who) if who.official else tr("{who} (unofficial)", who=who) for who in people], most
        )
        lines.append(in_division(top, division) if division else tr("Now on top: {who}", who=top))
    return "\n".join(lines[:6])


class PlayOffDialog(ChangeForm):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, desk, tr("Play-off or jury order"), tr("Use this order"))
        self.widen(620)
        numbers = ", ".join(
            desk.event.competitor(id_).start_number
            for id_ in desk.event.play_off
            if desk.event.has_entrant(id_)
        )
        example = ", ".join(each.competitor.start_number for each in desk.results.standings[:3])
        self.order = field(tr("Numbers, the winner first"), numbers, example)
        self._names = Label(bold=True, wrap=True)
        advice = tr(
            "They share out the places that they hold between them, and no score changes. Empty means no play-off."
        )
        self.form.addRow(Label(advice, wrap=True))
        self.form.addRow(Label(_leaders(desk.results), tone="quiet", wrap=True))
        self.form.addRow(self.order.accessibleName(), self.order)
        self.form.addRow(self._names)
        self.order.textChanged.connect(self._show_names)
        self._show_names()
        self.order.setFocus()

    def _people(self) -> list[Competitor]:
        return [
            self.desk.event.find_entrant(word) for word in re.findall(r"[^\s,;]+", figures_in(self.order))
        ]

    def _show_names(self) -> None:
        try:
            self._names.setText("  ›  ".join(who.name for who in self._people()))
        except Refusal as refusal:
            self._names.setText(str(refusal))

    def apply(self) -> None:
        self.carry_out(partial(events.set_play_off, order=[who.id for who in self._people()]))
