"""The light and the dark theme. Widgets that paint themselves ask `colours` for the one in use."""

from dataclasses import asdict, dataclass
from functools import cache

from PySide6.QtCore import QLoggingCategory, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from ...bundled import FONTS, ICONS

_FAMILIES = [
    "Noto Sans",
    "Noto Sans Thai",
    "Noto Sans Devanagari",
    "Noto Sans Arabic",
    "Noto Sans Hebrew",
    "Noto Sans Symbols2",
    "Tallyroom CJK",
]

# Neighbours differ strongly, and each carries white text in either theme.
_ROUND_COLOURS = (
    *("#1d5fc2", "#b3400c", "#1c7a45", "#8a2fa8", "#0b7285", "#b4235a", "#5f6b00"),
    *("#4b3fc4", "#946200", "#00695c", "#a3282d", "#3f5873", "#6d4428", "#5c5c66"),
)


@dataclass(frozen=True)
class Colours:
    window: str
    surface: str
    band: str
    line: str
    ink: str
    quiet: str
    accent: str
    on_strong: str
    chosen: str
    right: str
    right_soft: str
    wrong: str
    wrong_soft: str
    warning: str
    warning_soft: str
    sidebar: str


LIGHT = Colours(
    window="#eef1f5",
    surface="#ffffff",
    band="#f5f7fa",
    line="#ccd3dd",
    ink="#161b23",
    quiet="#586272",
    accent="#1d5fc2",
    on_strong="#ffffff",
    chosen="#dce9fc",
    right="#15753c",
    right_soft="#dff3e5",
    wrong="#bd2828",
    wrong_soft="#fde3e1",
    warning="#8a5700",
    warning_soft="#ffefbf",
    sidebar="#16253f",
)
DARK = Colours(
    window="#14171d",
    surface="#1e232c",
    band="#242a35",
    line="#3c4554",
    ink="#e9edf3",
    quiet="#a0abbb",
    accent="#7db0ff",
    on_strong="#10141a",
    chosen="#233b60",
    right="#62d28b",
    right_soft="#193526",
    wrong="#ff8d85",
    wrong_soft="#472122",
    warning="#f3c05a",
    warning_soft="#42350f",
    sidebar="#0c0f14",
)

_STYLE = """
QToolTip {{ color: {ink}; background: {surface}; border: 1px solid {line}; padding: 4px; }}
QLabel[tone="quiet"] {{ color: {quiet}; }}
QLabel[tone="good"], QLabel[tone="warning"], QLabel[tone="bad"] {{ border-radius: 6px; }}
QLabel[tone="good"] {{ color: {right}; background: {right_soft}; }}
QLabel[tone="warning"] {{ color: {warning}; background: {warning_soft}; }}
QLabel[tone="bad"] {{ color: {wrong}; background: {wrong_soft}; }}
QFrame#card {{ background: {surface}; border: 1px solid {line}; border-radius: 8px; }}
QLineEdit, QPlainTextEdit {{ background: {surface}; border: 1px solid {line}; border-radius: 6px; padding: 5px 7px; }}
QLineEdit:focus, QPlainTextEdit:focus {{ border: 2px solid {accent}; padding: 4px 6px; }}
QAbstractSpinBox QLineEdit, QComboBox QLineEdit, QAbstractItemView QLineEdit {{ border: 0; padding: 0; }}
QComboBox, QAbstractSpinBox {{ min-height: 28px; }}
QComboBox:focus {{ background: {chosen}; }}
QPushButton {{ background: {surface}; border: 1px solid {line}; border-radius: 6px; padding: 6px 14px; }}
QPushButton:hover, QPushButton:checked {{ background: {chosen}; }}
QPushButton:focus {{ border: 2px solid {accent}; padding: 5px 13px; }}
QPushButton[primary="true"] {{ background: {accent}; color: {on_strong}; border-color: {accent}; }}
QPushButton[primary="true"]:focus {{ border-color: {ink}; }}
QPushButton:disabled {{ color: {quiet}; background: {window}; border-color: {line}; }}
QTableView, QListView {{ background: {surface}; border: 1px solid {line}; gridline-color: {line}; }}
QTableView#grid {{ selection-background-color: {accent}; selection-color: {on_strong}; }}
QListView[plain="true"] {{ border: 0; }}
QTabWidget::pane {{ border: 0; border-top: 1px solid {line}; top: -1px; }}
QTabBar::tab {{ padding: 8px 18px; color: {quiet}; border-bottom: 3px solid transparent; }}
QTabBar::tab:selected {{ color: {ink}; border-bottom-color: {accent}; }}
QTabBar::tab:focus {{ background: {chosen}; }}
QProgressBar {{ background: {line}; border: 0; border-radius: 3px; }}
QProgressBar::chunk {{ background: {right}; border-radius: 3px; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QCheckBox::indicator, QAbstractItemView::indicator {{ width: 16px; height: 16px; border-radius: 4px; }}
QCheckBox::indicator, QAbstractItemView::indicator {{ border: 1px solid {quiet}; background: {surface}; }}
QCheckBox::indicator:checked, QAbstractItemView::indicator:checked {{ background: #2f62b8; image: url("{tick}"); }}
QRadioButton::indicator {{ width: 16px; height: 16px; border-radius: 9px; border: 1px solid {quiet}; background: {surface}; }}
QRadioButton::indicator:checked {{ background: #2f62b8; image: url("{tick}"); }}
QCheckBox:focus, QRadioButton:focus {{ background: {chosen}; }}
/* Qt's own file dialog has black arrows in either theme. */
QFileDialog QToolButton {{ background: #dfe4ec; border-radius: 5px; padding: 4px; }}
QFileDialog QToolButton:hover, QFileDialog QToolButton:checked {{ background: #a9c6f5; }}
QStatusBar::item {{ border: 0; }}
QFrame#pages {{ background: {sidebar}; }}
QFrame#pages QLabel {{ color: #aebbd1; }}
QFrame#pages QPushButton {{ background: transparent; color: #d5deec; border: 0; padding: 9px 10px; text-align: left; }}
QFrame#pages QPushButton:hover, QFrame#pages QPushButton:focus {{ background: #263b60; }}
QFrame#pages QPushButton:checked {{ background: #2f62b8; color: #ffffff; }}
"""


@cache
def colours() -> Colours:
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def round_colour(position: int) -> QColor:
    return QColor(_ROUND_COLOURS[(position - 1) % len(_ROUND_COLOURS)])


@cache
def _load_fonts() -> None:
    # Qt reports each family that it passes over on its way to the one that has a script.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    for file in sorted(FONTS.glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(file))


@cache
def font(pixels: int = 14, *, bold: bool = False) -> QFont:
    _load_fonts()
    made = QFont(_FAMILIES)
    made.setPixelSize(pixels)
    made.setBold(bold)
    return made


def _palette(theme: Colours) -> QPalette:
    palette, role = QPalette(QColor(theme.surface), QColor(theme.window)), QPalette.ColorRole
    for colour, roles in (
        (theme.ink, [role.WindowText, role.Text, role.ButtonText, role.HighlightedText]),
        (theme.surface, [role.Base]),
        (theme.band, [role.AlternateBase]),
        (theme.chosen, [role.Highlight]),
        (theme.quiet, [role.PlaceholderText]),
        (theme.accent, [role.Link, role.Accent]),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in role.WindowText, role.Text, role.ButtonText:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.quiet))
    return palette


def apply_theme(choice: str) -> None:
    """ "light", "dark", or anything else to follow the system."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    theme = {"light": LIGHT, "dark": DARK}.get(choice, DARK if system_is_dark else LIGHT)
    if not application.styleSheet():
        application.setStyle("Fusion")
    elif colours() is theme:
        return
    application.setPalette(_palette(theme))
    colours.cache_clear()
    application.setStyleSheet(_STYLE.format(**asdict(theme), tick=(ICONS / "tick.svg").as_posix()))
    application.setFont(font())  # last: a new style brings back Windows' own fonts for menus, lists and tips
