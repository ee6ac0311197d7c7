"""Undo and Redo in the Edit menu, each naming its action."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from ...domain.commands import Step
from ...domain.refusal import Refusal, quoted
from ..widgets.basic import literal
from ..widgets.dialogs import attempt, confirm
from .workspace import Workspace


class UndoActions(QObject):
    def __init__(self, window: QWidget, menu: QMenu, workspace: Callable[[], Workspace | None]) -> None:
        super().__init__(window)
        self._window, self._workspace = window, workspace
        self.undo, self.redo = QAction(self.tr("Undo"), self), QAction(self.tr("Redo"), self)
        self.undo.setShortcut(QKeySequence.StandardKey.Undo)
        self.redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        for action, slot in (self.undo, self._undo), (self.redo, self._redo):
            action.setAutoRepeat(False)
            action.triggered.connect(slot)
            menu.addAction(action)
        menu.aboutToShow.connect(self._name_actions)

    def _name_actions(self) -> None:
        if workspace := self._workspace():
            with suppress(Refusal):
                undo, redo = workspace.live.desk.next_undo(), workspace.live.desk.next_redo()
                self.undo.setText(literal(self.tr("Undo") + (f" {quoted(undo)}" if undo else "")))
                self.redo.setText(literal(self.tr("Redo") + (f" {quoted(redo)}" if redo else "")))

    def _undo(self) -> None:
        workspace = self._workspace()
        if workspace and not workspace.mark.take_back_mark():
            attempt(self._window, lambda: self._undo_with_care(workspace))

    def _undo_with_care(self, workspace: Workspace) -> None:
        live = workspace.live
        command = live.desk.next_undo()

        def undo() -> None:
            live.notice.emit(self.tr("Took back “{action}”").format(action=live.desk.undo()))

        if command is None:
            live.notice.emit(self.tr("There is nothing to undo."))
        elif warnings := live.desk.warnings_before(Step.UNDO):
            question = self.tr("Take back “{action}”?").format(action=command)
            confirm(self._window, question, " ".join(warnings), self.tr("Undo"), undo)
        elif command.marker in ("", live.desk.station.marker):
            undo()
        else:
            question = self.tr("Take back the work of {marker}?").format(marker=command.marker)
            confirm(self._window, question, str(command), self.tr("Undo"), undo)

    def _redo(self) -> None:
        if workspace := self._workspace():
            attempt(self._window, lambda: self._redo_with_care(workspace))

    def _redo_with_care(self, workspace: Workspace) -> None:
        def redo() -> None:
            workspace.live.notice.emit(self._redone(workspace))

        if warnings := workspace.live.desk.warnings_before(Step.REDO):
            confirm(self._window, self.tr("Do it again?"), " ".join(warnings), self.tr("Redo"), redo)
        else:
            redo()

    def _redone(self, workspace: Workspace) -> str:
        if workspace.live.desk.next_redo() is None:
            return self.tr("There is nothing to redo.")
        return self.tr("Did “{action}” again").format(action=workspace.live.desk.redo())
