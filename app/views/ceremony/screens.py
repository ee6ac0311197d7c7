"""Choosing the screen that the projector shows."""

from PySide6.QtGui import QGuiApplication, QScreen, QShowEvent

from ...domain.text import join_with_dots
from ...language import tr
from ..widgets.basic import Choices


def running_application() -> QGuiApplication:
    application = QGuiApplication.instance()
    assert isinstance(application, QGuiApplication)
    return application


class ScreenChoice(Choices):
    """The screen that the desk is not on comes first. Two screens can have one name, so each is numbered too."""

    def __init__(self) -> None:
        super().__init__(tr("Screen"))
        self.setMinimumWidth(300)
        self._screens: list[QScreen] = []
        self._picked: QScreen | None = None  # by the user
        self.activated.connect(self._note_choice)
        running_application().screenAdded.connect(self._list_screens)
        running_application().screenRemoved.connect(self._list_screens)

    @property
    def chosen(self) -> QScreen:
        self._list_screens()
        return self._screens[self.currentIndex()] if self._screens else self.screen()

    def choose(self, screen: QScreen) -> None:
        self._picked = screen
        self._list_screens()

    def _note_choice(self, at: int) -> None:
        self._picked = self._screens[at]

    def _list_screens(self) -> None:
        own, everyone = self.window().screen(), QGuiApplication.screens()
        self._screens = sorted(everyone, key=lambda screen: screen is own)

        def title(screen: QScreen) -> str:
            name = tr("This screen") if screen is own else f"{everyone.index(screen) + 1}  {screen.name()}"
            return join_with_dots(name, f"{screen.size().width()}×{screen.size().height()}")

        picked = next((at for at, screen in enumerate(self._screens) if screen is self._picked), 0)
        self.offer(((title(screen), at) for at, screen in enumerate(self._screens)), picked)

    def showEvent(self, event: QShowEvent) -> None:
        self._list_screens()
