"""Dialogs that never run an event loop of their own, so the event cannot change under a half-finished step."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QLayout,
    QLineEdit,
    QMessageBox,
    QWidget,
)

from ...domain.refusal import BadSetting, Refusal
from ...language import tr
from ...language.right_to_left import with_names_isolated
from .basic import STRETCH, Choices, Label, button, column, row


def refusal_text(refusal: Refusal) -> str:
    """A refused setting is named by its TOML key, which means nothing in the window. See also `setup.fields.by_label`."""
    if isinstance(refusal, BadSetting):
        return tr("A setting is wrong: {complaint}", complaint=refusal.complaint)
    return str(refusal)


def _message(parent: QWidget | None, icon: QMessageBox.Icon, text: str, detail: str = "") -> QMessageBox:
    whole = f"{text}\n\n{detail}" if detail else text
    box = QMessageBox(icon, "Tallyroom", with_names_isolated(whole), parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def tell(parent: QWidget, text: str) -> None:
    _message(parent, QMessageBox.Icon.Warning, text).open()


@contextmanager
def busy() -> Iterator[None]:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QApplication.restoreOverrideCursor()


def attempt(parent: QWidget, action: Callable[[], object]) -> bool:
    """Do it, or show why not."""
    try:
        action()
    except Refusal as refusal:
        tell(parent, refusal_text(refusal))
        return False
    return True


def confirm(
    parent: QWidget, question: str, detail: str, verb: str, action: Callable[[], object], decline: str = ""
) -> None:
    """The action must hold identities, never row positions: the tables go on changing while this is open."""
    box = _message(parent, QMessageBox.Icon.Question, question, detail)
    yes = box.addButton(verb, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(no := box.addButton(QMessageBox.StandardButton.Cancel))
    no.setText(decline or no.text())
    yes.clicked.connect(lambda: attempt(parent, action))
    box.open()


def _file_dialog(parent: QWidget, title: str, folder: str, action: Callable[[Path], object]) -> QFileDialog:
    dialog = QFileDialog(parent, title, folder)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.resize(820, 500)  # where the system has no dialog, Qt's own starts too small
    dialog.fileSelected.connect(lambda name: attempt(parent, lambda: action(Path(name))))
    return dialog


def choose_file(
    parent: QWidget, title: str, kinds: str, action: Callable[[Path], object], save_as: Path | None = None
) -> None:
    dialog = _file_dialog(parent, title, str(save_as.parent) if save_as else "", action)
    dialog.setNameFilter(kinds)
    dialog.setFileMode(QFileDialog.FileMode.AnyFile if save_as else QFileDialog.FileMode.ExistingFile)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(save_as.suffix[1:])
        dialog.selectFile(save_as.name)
        dialog.filterSelected.connect(lambda kind: _take_ending(dialog, kind))
    dialog.open()


def _take_ending(dialog: QFileDialog, kind: str) -> None:
    if ending := re.search(r"\*\.(\w+)", kind):
        dialog.setDefaultSuffix(ending[1])


def choose_folder(parent: QWidget, title: str, near: Path, action: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title, str(near), action)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.open()


def show_reading(parent: QWidget, title: str, content: QWidget, width: int, *more: QWidget) -> QDialog:
    """Something to read, with nothing to decide."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(with_names_isolated(title))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    close = button(tr("Close"), dialog.accept, primary=True)
    dialog.setLayout(
        column(
            Label(title, 18, bold=True, wrap=True), content, row(*more, STRETCH, close), spacing=12, margin=18
        )
    )
    close.setDefault(True)
    dialog.resize(width, max(400, parent.window().height() - 50))
    dialog.open()
    return dialog


class _HeldBack(Refusal):
    """Only a warning: a second press of the button goes ahead."""


class FormDialog(QDialog):
    """A refusal is shown inside the form, with everything that was typed still there."""

    def __init__(self, parent: QWidget, title: str, verb: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(with_names_isolated(title))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.form = QFormLayout()
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.problem = Label(wrap=True)
        self.problem.hide()
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.main_button = self.buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
        self.main_button.setProperty("primary", True)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        heading = Label(title, 18, bold=True, wrap=True)
        self.body = column(self.form, spacing=12)
        self.widen(520)
        self._across = row(column(self.body, STRETCH, spacing=0), spacing=16)
        self.setLayout(
            column(
                heading, self._across, self.problem, self.buttons, spacing=12, margin=18, grow=self._across
            )
        )
        # Only once it is inside the dialog: otherwise Enter would press Cancel.
        self.main_button.setDefault(True)
        self._warned = ""  # the last warning that held the form back

    def open(self) -> None:
        for choices in self.findChildren(Choices):
            choices.fit_texts()
        super().open()

    def event(self, event: QEvent) -> bool:
        """Qt grows a window for a new row, but not for the lines that its text wraps to."""
        handled = super().event(event)
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible():
            self.resize(QLayout.closestAcceptableSize(self, self.size()))
        return handled

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A form that has grown keeps its buttons on the screen."""
        screen, frame = self.screen().availableGeometry(), self.frameGeometry()
        if self.isVisible() and frame.bottom() > screen.bottom():
            self.move(frame.x(), max(screen.top(), screen.bottom() - frame.height()))

    def show_beside(self, widget: QWidget) -> None:
        self._across.addWidget(widget)

    def widen(self, least: int) -> None:
        """Unlike a minimum width, this still lets a long label make it wider."""
        self.body.addStrut(least - 36)

    def apply(self) -> None:
        """Do what the form says, or raise a Refusal."""
        raise NotImplementedError

    def offer_another(self, name: QLineEdit, clear: Callable[[], None]) -> None:
        """A second button, which adds what is in the form and keeps it open for the next."""

        def add() -> None:
            if self.try_to(self.apply):
                self.problem.say(tr("Added {name}.", name=name.text()), "good")
                clear()
                name.setFocus()

        more = self.buttons.addButton(tr("Add, then &another"), QDialogButtonBox.ButtonRole.ActionRole)
        more.clicked.connect(add)

    def warn_once(self, warning: str) -> None:
        """Hold the form back the first time, so that going on is a deliberate second press."""
        if warning and warning != self._warned:
            self.warn(warning)

    def warn(self, warning: str) -> None:
        self._warned = warning
        raise _HeldBack(warning + " " + tr("Press the button again to go ahead."))

    def try_to(self, action: Callable[[], object]) -> bool:
        try:
            action()
        except Refusal as refusal:
            is_warning = isinstance(refusal, _HeldBack)
            self.problem.say(refusal_text(refusal), "warning" if is_warning else "bad")
            return False
        self.problem.say("", "")
        return True

    def accept(self) -> None:
        if self.try_to(self.apply):
            super().accept()
