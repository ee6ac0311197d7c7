import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QLineEdit

from app.language import interface_language
from app.views.printing import choosing
from app.views.printing.printer import PrintJob
from app.views.shell.window import MainWindow
from app.views.shell.window_language import apply_language
from app.views.widgets.background import Job
from app.views.widgets.basic import button, column
from app.views.widgets.dialogs import attempt
from tests import print_server  # noqa: F401 - it hides the real printers

NAMED = {
    "⏎": Qt.Key.Key_Enter,
    "⌫": Qt.Key.Key_Backspace,
    "⎋": Qt.Key.Key_Escape,
    "⇥": Qt.Key.Key_Tab,
    "↓": Qt.Key.Key_Down,
}


PAGES = ["overview", "mark", "results", "protests", "printing", "ceremony", "history", "setup"]


class Driver:
    """A person at the window. Keys go wherever the focus is, and nothing is drawn between them."""

    def __init__(self, qtbot, station):
        self._qtbot = qtbot
        self.window = MainWindow(station)
        qtbot.addWidget(self.window)
        self.window.resize(1366, 700)  # a 1366×768 screen less its title bar and task bar
        self.window.show()
        self.settle()

    def settle(self):
        """Let windows open and close, and give the keyboard to the one on top."""

        def top_has_the_keyboard():
            # Each time anew: work that takes long opens a progress window, and work that ends may open another.
            top = QApplication.activeModalWidget() or self.window
            top.activateWindow()
            QApplication.processEvents()
            return QApplication.activeWindow() is top is (QApplication.activeModalWidget() or self.window)

        QApplication.processEvents()
        self.wait(top_has_the_keyboard)

    @property
    def workspace(self):
        return self.window.workspace

    @property
    def mark(self):
        return self.workspace.mark

    @property
    def event(self):
        return self.workspace.live.desk.event

    @property
    def prompt(self):
        return f"{self.mark.prompt.message.headline} | {self.mark.prompt.message.detail}"

    @property
    def dialog(self):
        self.settle()
        found = QApplication.activeModalWidget()
        assert isinstance(found, QDialog)
        return found

    def type(self, keys):
        for key in keys:
            self.key(NAMED.get(key, key))

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        if QApplication.focusWidget() is None:  # a dialog has closed, and there is no window manager
            self.settle()
        QTest.keyClick(QApplication.focusWidget(), key, modifier)

    def function_key(self, number):
        self.key(getattr(Qt.Key, f"Key_F{number}"))

    def control(self, letter):
        self.key(getattr(Qt.Key, f"Key_{letter}"), Qt.KeyboardModifier.ControlModifier)
        self.settle()

    def page(self, name):
        self.control(PAGES.index(name) + 1)
        return getattr(self.workspace, name)

    def menu(self, text):
        (action,) = (
            each for each in self.window.findChildren(QAction) if each.text().replace("&", "") == text
        )
        action.trigger()
        self.settle()

    def wait(self, until):
        self._qtbot.waitUntil(lambda: bool(until()), timeout=30_000)

    def wait_for_work(self):
        """Until every document has been laid out, saved or printed."""
        self.wait(
            lambda: (
                not any(
                    t.isActive()
                    for kind in (Job, PrintJob)
                    for job in self.window.findChildren(kind)
                    for t in job.findChildren(QTimer)
                )
            )
        )
        self.settle()

    def click(self, text, within=None):
        """The first visible button that says this."""
        self.settle()
        buttons = (within or QApplication.activeModalWidget() or self.window).findChildren(QAbstractButton)
        names = {
            b: (b.text().replace("&", ""), b.accessibleName().partition(" (")[0])
            for b in buttons
            if b.isVisible()
        }
        found = [button for button in names if text in names[button]]
        assert found, [label.text() for label in self.dialog.findChildren(QLabel)]
        QTest.mouseClick(found[0], Qt.MouseButton.LeftButton)
        self.settle()

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.control("V")
        return self.dialog

    def print_to(self, file):
        """Answers the dialog that the `printer` fixture opens."""
        self.dialog.findChild(QLineEdit).setText(str(file))
        self.click("Print")
        self.wait_for_work()
        return self.workspace.printing

    def choose_file(self, path):
        self.dialog.selectFile(str(path))
        self.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        self.dialog.accept()
        self.wait_for_work()


@pytest.fixture(autouse=True)
def language_is_put_back(qapp):
    """The language belongs to the whole process. A test's window speaks English, whatever the machine's locale."""
    before = interface_language()
    yield
    apply_language(before)


@pytest.fixture
def printer(monkeypatch):
    """A printer that writes a file. Each system has a print dialog of its own, and a test can drive only Linux's."""

    def ask_for_printer(parent, printer, then):
        dialog, file = QDialog(parent), QLineEdit()

        def print_():
            dialog.accept()
            printer.setOutputFileName(file.text())
            attempt(parent, then)

        dialog.setLayout(column(file, button("Print", print_)))
        dialog.open()

    monkeypatch.setattr(choosing, "has_a_printer", lambda: True)
    monkeypatch.setattr(choosing, "ask_for_printer", ask_for_printer)


@pytest.fixture
def launch(qtbot, station, desks):
    """launch(event) opens a window on a new event; launch() opens another on the same file."""

    def launched(event=None, *, start_screen=False):
        driver = Driver(qtbot, station)
        if not start_screen:
            driver.window.show_event(desks(event))
            driver.settle()
        return driver

    yield launched
    # One that is left open would keep the keyboard from the next test's window.
    while dialog := QApplication.activeModalWidget():
        dialog.hide()


def cells(view):
    model = view.model()
    return [[model.index(r, c).data() for c in range(model.columnCount())] for r in range(model.rowCount())]
