"""The menu bar."""

import sys
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from ...domain.places import Place, Server
from ...language import ENGLISH, interface_language, tr
from ..widgets.choices import language_choices
from ..widgets.dialogs import attempt
from .undo_actions import UndoActions
from .workspace import Workspace


class MenuBar(QMenuBar):
    """What concerns the open event goes to its workspace. The rest is a signal for the window."""

    new_wanted = Signal()
    open_wanted = Signal()
    server_wanted = Signal()
    backup_wanted = Signal()
    marker_wanted = Signal()
    close_wanted = Signal()
    theme_chosen = Signal(str)
    language_chosen = Signal(str)
    notice = Signal(str)

    def __init__(self, window: QWidget, workspace: Callable[[], Workspace | None], theme: str) -> None:
        super().__init__(window)
        self._window, self._workspace = window, workspace
        self._need_an_event: list[QAction] = []
        self._file_menu(self.addMenu(tr("&File")))
        self._edit_menu(self.addMenu(tr("&Edit")))
        themes = [
            (tr("Theme of the &system"), ""),
            (tr("&Light theme"), "light"),
            (tr("&Dark theme"), "dark"),
        ]
        self._add_choices(self.addMenu(tr("&View")), themes, theme, self.theme_chosen)
        self._add_choices(
            self.addMenu(_language_title()), language_choices(), interface_language(), self.language_chosen
        )
        self._help_menu(self.addMenu(tr("&Help")))

    def _add(self, menu: QMenu, text: str, action: Callable[[], object], keys: str = "") -> QAction:
        added = menu.addAction(text)
        added.setShortcut(QKeySequence(keys))
        added.setAutoRepeat(False)
        added.triggered.connect(lambda: action())
        return added

    def _add_for_event(
        self, menu: QMenu, text: str, action: Callable[[Workspace], object], keys: str = ""
    ) -> QAction:
        def in_the_workspace() -> None:
            if workspace := self._workspace():
                action(workspace)

        added = self._add(menu, text, in_the_workspace, keys)
        self._need_an_event.append(added)
        return added

    def _add_choices(
        self, menu: QMenu, choices: Iterable[tuple[str, str]], present: str, chosen: SignalInstance
    ) -> None:
        group = QActionGroup(menu)
        for text, value in choices:
            action = group.addAction(self._add(menu, text, partial(chosen.emit, value)))
            action.setCheckable(True)
            action.setChecked(value == present)

    def _file_menu(self, menu: QMenu) -> None:
        add, for_event = partial(self._add, menu), partial(self._add_for_event, menu)
        add(tr("&New event…"), self.new_wanted.emit, "Ctrl+N")
        add(tr("&Open…"), self.open_wanted.emit, "Ctrl+O")
        add(tr("Open on a ser&ver…"), self.server_wanted.emit)
        add(tr("&Restore a backup…"), self.backup_wanted.emit)
        menu.addSeparator()
        for_event(tr("&Import…"), Workspace.start_import, "Ctrl+I")
        for_event(tr("So&lutions…"), Workspace.import_solutions)
        for_event(tr("&Print…"), Workspace.print_this, "Ctrl+P")
        for_event(tr("&Export final rankings…"), _export_final_rankings)
        for_event(tr("&Write the results site…"), _write_site)
        menu.addSeparator()
        for_event(tr("Save a cop&y…"), lambda workspace: workspace.file_actions.save_a_copy())
        for_event(tr("&Merge another laptop's copy…"), lambda workspace: workspace.file_actions.merge())
        self._move = for_event("", lambda workspace: workspace.file_actions.move())
        for_event(
            tr("Second folder for &backups…"), lambda workspace: workspace.file_actions.choose_second_folder()
        )
        for_event(tr("Test for &damage"), lambda workspace: workspace.file_actions.test_integrity())
        menu.addSeparator()
        for_event(tr("&Close event"), lambda _: self.close_wanted.emit(), "Ctrl+W")
        add(tr("&Quit"), self._window.close, "Ctrl+Q")

    def _edit_menu(self, menu: QMenu) -> None:
        actions = UndoActions(self._window, menu, self._workspace)
        self._need_an_event += [actions.undo, actions.redo]
        menu.addSeparator()
        self._add_for_event(menu, tr("Change the &marker…"), lambda _: self.marker_wanted.emit(), "Ctrl+M")

    def _help_menu(self, menu: QMenu) -> None:
        self._add(menu, tr("Marker's &card"), self._show_card, "F1")
        if sys.platform == "linux":
            add_launcher = partial(attempt, self._window, self._add_launcher)
            self._add(menu, tr("&Add Tallyroom to the applications menu"), add_launcher)
        self._add(menu, tr("A&bout Tallyroom"), self._show_about)

    def show_place(self, place: Place | None) -> None:
        self._move.setText(tr("Move &to a file…") if isinstance(place, Server) else tr("Move &to a server…"))
        for action in self._need_an_event:
            action.setEnabled(place is not None)

    def _add_launcher(self) -> None:
        from ...services.launcher import add_to_menu

        self.notice.emit(tr("Saved {file}", file=add_to_menu()))

    def _show_about(self) -> None:
        from .about import show_about

        show_about(self._window)

    def _show_card(self) -> None:
        from .marker_card import show_marker_card

        show_marker_card(self._window, self._workspace())


def _language_title() -> str:
    """With the English word too, for someone who cannot read the present language."""
    title = tr("&Language")
    return title if interface_language() == ENGLISH else f"{title} / Language"


def _export_final_rankings(workspace: Workspace) -> None:
    from ..printing.saving import export_final_rankings

    export_final_rankings(workspace, workspace.live)


def _write_site(workspace: Workspace) -> None:
    from ..printing.site import ask_where_to_write_the_site

    ask_where_to_write_the_site(workspace, workspace.live)
