"""The order of the top places, as a play-off or the jury set it."""

import re
from functools import partial

from PySide6.QtWidgets import QWidget

from ...domain.competitors import Competitor
from ...domain.refusal import Refusal, listed
from ...language import tr
from ...services import events
from ...services.desk import Desk
from ..widgets.basic import Label, field
from ..widgets.rank_moves import ChangeForm
from .fields import figures_in


class PlayOffDialog(ChangeForm):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, desk, tr("Play-off or jury order"), tr("Use this order"))
        self.widen(620)
        numbers = ", ".join(
            str(desk.event.competitor(id_).number)
            for id_ in desk.event.play_off
            if desk.event.has_entrant(id_)
        )
        self.order = field(tr("Numbers, the winner first"), numbers, "57, 12, 103")
        self._names = Label(bold=True, wrap=True)
        advice = tr(
            "They share out the places that they hold between them, and no score changes. Empty means no play-off."
        )
        leaders = [standing.competitor for standing in desk.results.standings[:10]]
        top = listed([str(who) if who.official else tr("{who} (unofficial)", who=who) for who in leaders], 10)
        self.form.addRow(Label(advice, wrap=True))
        self.form.addRow(Label(tr("Now on top: {who}", who=top), tone="quiet", wrap=True))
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
