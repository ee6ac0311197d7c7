"""The menu bar."""

import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from ...domain.places import Place, Server
from ..widgets.dialogs import attempt
from .undo_actions import UndoActions
from .workspace import Workspace

if TYPE_CHECKING:
    from .window import MainWindow


class Menus(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, bar = window, window.menuBar()
        self._need_an_event: list[QAction] = []
        self._file_menu(bar.addMenu(self.tr("&File")))
        edit = bar.addMenu(self.tr("&Edit"))
        self.undo_actions = UndoActions(window, edit, lambda: window.workspace)
        self._need_an_event += [self.undo_actions.undo, self.undo_actions.redo]
        edit.addSeparator()
        self._add_for_event(edit, self.tr("Change the &marker…"), lambda _: window.change_marker(), "Ctrl+M")
        self._view_menu(bar.addMenu(self.tr("&View")))
        help_ = bar.addMenu(self.tr("&Help"))
        self._add(help_, self.tr("Marker's &card"), self._show_card, "F1")
        if sys.platform == "linux":
            self._add(
                help_,
                self.tr("&Add Tallyroom to the applications menu"),
                lambda: attempt(window, self._add_launcher),
            )

    def _add(self, menu: QMenu, text: str, action: Callable[[], object], keys: str = "") -> QAction:
        added = menu.addAction(text)
        added.setShortcut(QKeySequence(keys))
        added.setAutoRepeat(False)
        added.triggered.connect(lambda: action())
        return added

    def _add_for_event(
        self, menu: QMenu, text: str, action: Callable[[Workspace], object], keys: str = ""
    ) -> QAction:
        self._need_an_event.append(
            self._add(menu, text, lambda: self._window.workspace and action(self._window.workspace), keys)
        )
        return self._need_an_event[-1]

    def _file_menu(self, menu: QMenu) -> None:
        window, add, for_event = self._window, partial(self._add, menu), partial(self._add_for_event, menu)
        add(self.tr("&New event…"), window.new_event, "Ctrl+N")
        add(self.tr("&Open…"), window.choose_event, "Ctrl+O")
        add(self.tr("Open on a ser&ver…"), window.choose_server)
        add(self.tr("&Restore a backup…"), window.choose_backup)
        menu.addSeparator()
        for_event(self.tr("&Import…"), Workspace.start_import, "Ctrl+I")
        for_event(self.tr("&Print…"), Workspace.print_this, "Ctrl+P")
        for_event(self.tr("&Export final rankings…"), _export_final_rankings)
        menu.addSeparator()
        for_event(self.tr("Save a cop&y…"), lambda workspace: workspace.file_actions.save_a_copy())
        for_event(self.tr("&Merge another laptop's copy…"), lambda workspace: workspace.file_actions.merge())
        self._move = for_event("", lambda workspace: workspace.file_actions.move())
        for_event(
            self.tr("Second folder for &backups…"),
            lambda workspace: workspace.file_actions.choose_second_folder(),
        )
        for_event(self.tr("Test for &damage"), lambda workspace: workspace.file_actions.test_integrity())
        menu.addSeparator()
        for_event(self.tr("&Close event"), lambda _: window.close_event(), "Ctrl+W")
        add(self.tr("&Quit"), window.close, "Ctrl+Q")

    def _view_menu(self, menu: QMenu) -> None:
        themes = QActionGroup(self)
        names = {
            "": self.tr("Theme of the &system"),
            "light": self.tr("&Light theme"),
            "dark": self.tr("&Dark theme"),
        }
        for choice, text in names.items():
            action = themes.addAction(self._add(menu, text, partial(self._window.set_theme, choice)))
            action.setCheckable(True)
            action.setChecked(choice == self._window.station.setting("theme"))

    def show_place(self, place: Place | None) -> None:
        self._move.setText(
            self.tr("Move &to a file…") if isinstance(place, Server) else self.tr("Move &to a server…")
        )
        for action in self._need_an_event:
            action.setEnabled(place is not None)

    def _add_launcher(self) -> None:
        from ...services.launcher import add_to_menu

        self._window.statusBar().showMessage(self.tr("Saved {file}").format(file=add_to_menu()))

    def _show_card(self) -> None:
        from .marker_card import show_marker_card

        show_marker_card(self._window, self._window.workspace)


def _export_final_rankings(workspace: Workspace) -> None:
    from ..printing.saving import export_final_rankings

    export_final_rankings(workspace, workspace.live)
