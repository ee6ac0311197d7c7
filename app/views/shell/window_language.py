"""The language of the window, which each laptop chooses for itself. The event has that of its documents."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ...language import ENGLISH, LANGUAGES, set_interface_language
from ...services.station import Station


def window_language(station: Station) -> str:
    """The one chosen on this laptop, or else the first of the system's languages that Tallyroom speaks."""
    of_the_system = [tag.partition("-")[0] for tag in QLocale.system().uiLanguages()]
    return next((code for code in (station.language, *of_the_system) if code in LANGUAGES), ENGLISH)


@cache
def _qt_translator() -> QTranslator:
    """For Qt's own words, such as Cancel and those of the file dialog."""
    return QTranslator()


def apply_language(code: str) -> None:
    """For all widgets that are made from now on."""
    set_interface_language(code)
    locale, system = QLocale(code), QLocale.system()
    # The system's locale also knows the country, and so how a British or an American laptop writes dates.
    QLocale.setDefault(system if system.language() == locale.language() else locale)
    translator = _qt_translator()
    QCoreApplication.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != ENGLISH and translator.load(f"qtbase_{code}", folder):
        QCoreApplication.installTranslator(translator)
