"""What takes a dialog: a protest, earlier versions, an adjustment, and giving a paper to someone else."""

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from ...language import tr
from ...marking.loop import MarkingLoop
from ..protests.dialogs import ProtestDialog
from ..widgets.dialogs import attempt
from ..widgets.live_event import LiveEvent
from ..widgets.rank_moves import ChangeForm
from .move_dialogs import GivePaperDialog
from .paper_dialogs import AdjustDialog, VersionsDialog


class PaperActions(QObject):
    def __init__(self, parent: QWidget, live: LiveEvent, loop: MarkingLoop) -> None:
        super().__init__(parent)
        self._window, self._live, self._loop = parent, live, loop

    def show_menu(self, above: QWidget) -> None:
        if not (entry := self._loop.entry):
            return
        window, desk = self._window, self._live.desk
        about, paper = (entry.mark_list.round.id, entry.competitor.id), entry.saved
        menu = QMenu(window)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("&1  Log a protest…"), lambda: ProtestDialog(window, self._live, *about).open())
        menu.addAction(
            tr("&2  Earlier versions…"),
            lambda: attempt(window, lambda: self._then_close(VersionsDialog(window, desk, *about))),
        )
        if paper and paper.solved:
            menu.addAction(
                tr("&3  Adjust, with a reason…"),
                lambda: self._then_close(AdjustDialog(window, desk, paper)),
            )
        menu.popup(above.mapToGlobal(QPoint(0, -menu.sizeHint().height())))

    def give_away(self) -> None:
        if paper := self._loop.shown_paper:
            self._then_close(GivePaperDialog(self._window, self._live.desk, paper))

    def _then_close(self, dialog: ChangeForm) -> None:
        dialog.accepted.connect(self._loop.close_paper)
        dialog.accepted.connect(lambda: self._live.notice.emit(dialog.outcome))
        dialog.open()
