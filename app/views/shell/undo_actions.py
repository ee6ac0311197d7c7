"""Undo and Redo in the Edit menu, each naming its action."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from ...domain.commands import Step
from ...domain.refusal import Refusal, quoted
from ...language import tr
from ..widgets.basic import literal
from ..widgets.dialogs import attempt, confirm
from .workspace import Workspace


class UndoActions(QObject):
    def __init__(self, window: QWidget, menu: QMenu, workspace: Callable[[], Workspace | None]) -> None:
        super().__init__(menu)
        self._window, self._workspace = window, workspace
        self.undo, self.redo = QAction(tr("Undo"), self), QAction(tr("Redo"), self)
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
                self.undo.setText(literal(tr("Undo {action}", action=quoted(undo)) if undo else tr("Undo")))
                self.redo.setText(literal(tr("Redo {action}", action=quoted(redo)) if redo else tr("Redo")))

    def _undo(self) -> None:
        workspace = self._workspace()
        if workspace and not workspace.mark.take_back_mark():
            attempt(self._window, lambda: self._undo_or_ask(workspace))

    def _undo_or_ask(self, workspace: Workspace) -> None:
        live = workspace.live
        command = live.desk.next_undo()

        def undo() -> None:
            live.notice.emit(tr("Took back “{action}”", action=live.desk.undo()))

        if command is None:
            live.notice.emit(tr("There is nothing to undo."))
        elif warnings := live.desk.warnings_before(Step.UNDO):
            question = tr("Take back “{action}”?", action=command)
            confirm(self._window, question, " ".join(warnings), tr("Undo"), undo)
        elif command.marker in ("", live.desk.station.marker):
            undo()
        else:
            question = tr("Take back the work of {marker}?", marker=command.marker)
            confirm(self._window, question, str(command), tr("Undo"), undo)

    def _redo(self) -> None:
        if workspace := self._workspace():
            attempt(self._window, lambda: self._redo_or_ask(workspace))

    def _redo_or_ask(self, workspace: Workspace) -> None:
        live = workspace.live

        def redo() -> None:
            if live.desk.next_redo() is None:
                live.notice.emit(tr("There is nothing to redo."))
            else:
                live.notice.emit(tr("Did “{action}” again", action=live.desk.redo()))

        if warnings := live.desk.warnings_before(Step.REDO):
            confirm(self._window, tr("Do it again?"), " ".join(warnings), tr("Redo"), redo)
        else:
            redo()
