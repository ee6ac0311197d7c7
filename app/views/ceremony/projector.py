"""The full-screen window on the projector."""

from contextlib import ExitStack

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QScreen,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...language import tr
from ...reports.drawing.stage import HEIGHT
from ..widgets.screen_canvas import Picture
from .screens import running_application


class Projector(Picture):
    pressed = Signal(object)  # a key
    toggled = Signal()
    notice = Signal(str)  # with a message for the status bar

    def __init__(self, owner: QWidget) -> None:
        # No parent: a child window would be raised and minimised with the desk's own.
        super().__init__(tr("Projector"), HEIGHT)
        self.setWindowTitle(tr("Tallyroom: projector"))
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._owner = owner
        self.user: QWidget | None = (
            None  # whose drawing it shows, also while it waits for its screen to come back
        )
        self.own_screen: QScreen | None = None  # none while that is unplugged
        self._staying_awake = ExitStack()
        self.keeps_awake = False
        running_application().screenRemoved.connect(self._wait_if_unplugged)
        # Afterwards, when the system has given the new screen its place and size.
        running_application().screenAdded.connect(self._come_back, Qt.ConnectionType.QueuedConnection)

    def open_on(self, screen: QScreen | None, user: QWidget) -> None:
        """With no screen, it waits for one to be plugged in."""
        if self.user is None:
            self._stay_awake()
        self.user = user
        if screen:
            self._show_on(screen)

    def _stay_awake(self) -> None:
        from wakepy import keep

        self.keeps_awake = self._staying_awake.enter_context(keep.presenting(on_fail="pass")).active
        if not self.keeps_awake:
            self.notice.emit(
                tr("This laptop cannot be kept awake from here. Turn off its screensaver and sleep.")
            )

    def _show_on(self, screen: QScreen) -> None:
        self.hide()
        self.own_screen = screen
        # On another screen it leaves the keyboard with the marking.
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, screen is not self._owner.screen())
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.showFullScreen()
        self.toggled.emit()

    def _wait_if_unplugged(self, screen: QScreen) -> None:
        """The system would move it to the desk's screen, over the marking."""
        if self.user and screen is self.own_screen:
            self.own_screen = None
            self.hide()
            self.notice.emit(
                tr("The projector is unplugged. Its picture comes back when it is plugged in again.")
            )

    def _come_back(self) -> None:
        others = [screen for screen in QGuiApplication.screens() if screen is not self._owner.screen()]
        if self.user and self.own_screen is None and others:
            self._show_on(others[-1])

    def closeEvent(self, event: QCloseEvent) -> None:
        self.user, self.own_screen, self.keeps_awake = None, None, False
        self._staying_awake.close()
        self.toggled.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()
        elif not event.isAutoRepeat():
            self.pressed.emit(event.key())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit(
            Qt.Key.Key_Right if event.button() is Qt.MouseButton.LeftButton else Qt.Key.Key_Left
        )


class Monitor(QWidget):
    """A small copy of a projector's picture, in its shape."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.picture = Picture(name, HEIGHT, self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(240, 135)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.picture.resize(QSize(16, 9).scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
