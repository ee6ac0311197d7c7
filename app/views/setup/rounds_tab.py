"""The rounds, with the chosen one's puzzles beside them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from ...domain.rounds import Round
from ...domain.text import join_with_dots
from ...language import tr
from ...services import rounds
from ..widgets.basic import Label, TextDelegate, column, holder, row
from ..widgets.dialogs import attempt
from ..widgets.live_event import EventPage, LiveEvent
from ..widgets.rank_moves import ChangeDialog
from ..widgets.theme import round_colour
from .list_buttons import ListButtons
from .puzzles_panel import PuzzlesPanel
from .round_dialog import RoundDialog

_ID = Qt.ItemDataRole.UserRole


class RoundsTab(EventPage):
    def __init__(self, live: LiveEvent, import_booklet: Callable[[str], None]) -> None:
        super().__init__(live)
        self._round_id = ""
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Rounds"))
        self.list.setItemDelegate(TextDelegate(self.list))
        self.list.setSpacing(3)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentItemChanged.connect(self._round_chosen)
        self.list.itemActivated.connect(self._edit_round)
        self.round_buttons = ListButtons(
            tr("Add round…"),
            add=self._add_round,
            edit=self._edit_round,
            move=self._move_round,
            remove=self._remove_round,
        )
        self.panel = PuzzlesPanel(self.desk, import_booklet)
        self._no_rounds = Label(
            tr("No rounds yet. Drop a booklet here, or add a round on the left."), 16, tone="quiet", wrap=True
        )
        self._no_rounds.setAlignment(Qt.AlignmentFlag.AlignCenter)
        left = holder(column(self.list, self.round_buttons))
        left.setFixedWidth(max(390, self.round_buttons.sizeHint().width()))
        either = column(self.panel, self._no_rounds)
        self.setLayout(row(left, either, spacing=12, margin=12, grow=either))

    @property
    def _round(self) -> Round:
        return self.desk.event.round(self._round_id)

    def show_round(self, round_id: str) -> None:
        self._round_id = round_id
        self.reload()

    def reload(self) -> None:
        event = self.desk.event
        if not event.has_round(self._round_id):
            self._round_id = event.rounds[0].id if event.rounds else ""
        self.list.blockSignals(True)
        self.list.clear()
        for position, round_ in enumerate(event.rounds, 1):
            swatch = QPixmap(14, 14)
            swatch.fill(round_colour(position))
            icon = QIcon(swatch)
            icon.addPixmap(swatch, QIcon.Mode.Selected)
            text = join_with_dots(round_.name, round_.author, round_.for_whom)
            item = QListWidgetItem(icon, f"⚠ {text}" if round_.warnings else text, self.list)
            item.setData(_ID, round_.id)
            if round_.id == self._round_id:
                self.list.setCurrentItem(item)
        self.list.blockSignals(False)
        self._show_puzzles()

    def _round_chosen(self, item: QListWidgetItem | None) -> None:
        if item:
            self._round_id = item.data(_ID)
            self._show_puzzles()

    def _show_puzzles(self) -> None:
        self.panel.setVisible(bool(self._round_id))
        self._no_rounds.setVisible(not self._round_id)
        self.round_buttons.show_selection(
            [self.list.currentRow()] if self._round_id else [], self.list.count()
        )
        if self._round_id:
            self.panel.show_round(self._round)

    def _add_round(self) -> None:
        dialog = RoundDialog(self, self.desk)
        dialog.accepted.connect(partial(self.show_round, dialog.round.id))
        dialog.open()

    def _edit_round(self) -> None:
        RoundDialog(self, self.desk, self._round).open()

    def _move_round(self, by: int) -> None:
        attempt(self, partial(rounds.move_round, self.desk, self._round, by))

    def _remove_round(self) -> None:
        round_ = self._round
        detail = tr(
            "Papers that go with it: {n}. Undo brings everything back.",
            n=len(self.desk.event.pile(round_.id)),
        )
        words = tr("Remove {round}?", round=round_.name), detail, tr("Remove")
        ChangeDialog(self, self.desk, words, partial(rounds.remove_round, round_=round_)).open()
