"""Above an open paper: whose it is, large, with the mark just taken and the sum."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...domain.competitors import Participation
from ...domain.points import show_points
from ...domain.text import join_with_dots
from ...marking.paper_entry import PaperEntry
from ..widgets.basic import OneLine, column, row


class PaperHead(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self._about = OneLine("", 26, bold=True), OneLine("", 13, tone="quiet")
        self.echo, self._echo_of = OneLine("", 26, bold=True), OneLine("", 13, tone="quiet")
        self.sum, self._sum_of = OneLine("", 26, bold=True), OneLine("", 13, tone="quiet")
        for label, width in (self.echo, 230), (self._echo_of, 230), (self.sum, 130), (self._sum_of, 130):
            label.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            label.setFixedWidth(width)
            label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        who = column(self.name, self._about, spacing=0)
        last, total = column(self.echo, self._echo_of, spacing=0), column(self.sum, self._sum_of, spacing=0)
        self.setLayout(row(who, last, total, spacing=16, grow=who))

    def show_entry(self, entry: PaperEntry, echo: str) -> None:
        who, sheet = entry.competitor, entry.sheet
        self.name.setText(f"{who.number}   {who.name}")
        special = "" if who.participation is Participation.COMPETING else who.participation.value
        members = [each.name for each in entry.results.event.members(who)] if sheet.round.team else []
        adjusted = entry.saved.adjustment if entry.saved else None
        self._about.setText(
            join_with_dots(who.country, who.team, ", ".join(members), special, str(adjusted or ""))
        )
        self.echo.setText(echo)
        self._echo_of.setText(str(sheet.last_marked) if echo else "")
        # A marker who can see the sum may copy it instead of the cover's.
        hidden = entry.total_required and not entry.reading
        self.sum.setText("" if sheet.as_total else "•••" if hidden else show_points(sheet.sum))
        caption = (
            self.tr("sum, without ranked")
            if any(p.kind.depends_on_field for p in sheet.parts)
            else self.tr("sum")
        )
        caption = self.tr("sum, void included") if any(p.puzzle.void for p in sheet.parts) else caption
        self._sum_of.setText("" if sheet.as_total else self.tr("sum is hidden") if hidden else caption)
