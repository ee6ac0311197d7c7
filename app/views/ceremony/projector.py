"""The full-screen window on the projector."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...domain.text import join_with_dots
from ...language import tr
from ...reports.drawing.stage import HEIGHT
from ..widgets.basic import Choices
from ..widgets.screen_canvas import Picture


class Projector(Picture):
    pressed = Signal(object)  # a key
    toggled = Signal()

    def __init__(self, owner: QWidget) -> None:
        # No parent: a child window would be raised and minimised with the desk's own.
        super().__init__(tr("Projector"), HEIGHT)
        self.setWindowTitle(tr("Tallyroom: projector"))
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._owner = owner
        self.user: QWidget | None = None  # whose drawing it shows

    def open_on(self, screen_name: str, user: QWidget) -> None:
        screen = next(
            (each for each in QGuiApplication.screens() if each.name() == screen_name), self._owner.screen()
        )
        self.hide()
        # On another screen it leaves the keyboard with the marking.
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, screen is not self._owner.screen())
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.user = user
        self.showFullScreen()
        self.toggled.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.user = None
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


class ScreenChoice(Choices):
    """The screen that the desk is not on comes first."""

    def __init__(self) -> None:
        super().__init__(tr("Screen"))
        self.setMinimumWidth(300)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._list_again)
        application.screenRemoved.connect(self._list_again)

    def _list_again(self) -> None:
        self.clear()
        self._list_screens()

    def _list_screens(self) -> None:
        own = self.window().screen()
        self.offer(
            (
                join_with_dots(
                    tr("This screen") if screen is own else screen.name(),
                    f"{screen.size().width()}×{screen.size().height()}",
                ),
                screen.name(),
            )
            for screen in sorted(QGuiApplication.screens(), key=lambda screen: screen is own)
        )

    def showEvent(self, event: QShowEvent) -> None:
        self._list_screens()


class Monitor(QWidget):
    """A small copy of a projector's picture, in its shape."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.picture = Picture(name, HEIGHT, self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(240, 135)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.picture.resize(QSize(16, 9).scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
