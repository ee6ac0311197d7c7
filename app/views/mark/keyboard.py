"""From Qt's key events to presses, on any keyboard layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from ...language import tr
from ...marking.digit_row import DigitRowKey
from ...marking.keys import Key, Press

_NAMED: dict[int, Key] = {
    Qt.Key.Key_Return: Key.ENTER,
    Qt.Key.Key_Enter: Key.ENTER,
    Qt.Key.Key_Backspace: Key.BACK,
    Qt.Key.Key_Escape: Key.ESCAPE,
    Qt.Key.Key_Down: Key.NEXT,
    Qt.Key.Key_Right: Key.NEXT,
    Qt.Key.Key_Up: Key.PREVIOUS,
    Qt.Key.Key_Left: Key.PREVIOUS,
    Qt.Key.Key_Home: Key.FIRST,
    Qt.Key.Key_End: Key.LAST,
    Qt.Key.Key_Delete: Key.UNMARK,
}
_WITH_CONTROL: dict[int, Key] = {Qt.Key.Key_Down: Key.INSERT_MARK, Qt.Key.Key_Up: Key.REMOVE_MARK}
_KEYPAD_WITHOUT_NUM_LOCK = {
    *(
        Qt.Key.Key_Insert,
        Qt.Key.Key_End,
        Qt.Key.Key_Down,
        Qt.Key.Key_PageDown,
        Qt.Key.Key_Left,
        Qt.Key.Key_Clear,
    ),
    *(Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_Up, Qt.Key.Key_PageUp, Qt.Key.Key_Delete),
}
# Where the row of digits is, from 1 to 0: key codes on macOS, scan codes elsewhere.
DIGIT_ROW = {"darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29), "win32": tuple(range(2, 12))}.get(
    sys.platform, tuple(range(10, 20))
)


class HeldKeys:
    """Tells a key that is held down from one that is pressed again very quickly.

    On X11, Qt calls a press a repeat if it comes in the same millisecond as that key's release, as it can
    from a scanner or a macro pad. A real repeat only starts after a pause.
    """

    _SHORTEST_PAUSE = 100  # milliseconds

    def __init__(self) -> None:
        self._last_taken = 0

    def is_held(self, event: QKeyEvent) -> bool:
        soon = event.timestamp() > 0 and 0 <= event.timestamp() - self._last_taken < self._SHORTEST_PAUSE
        held = event.isAutoRepeat() and not soon
        if not held:
            self._last_taken = event.timestamp()
        return held


def num_lock_is_off(event: QKeyEvent) -> bool:
    # A Mac has no Num Lock, and calls its arrow keys part of the keypad.
    on_keypad = bool(event.modifiers() & Qt.KeyboardModifier.KeypadModifier) and sys.platform != "darwin"
    return on_keypad and event.key() in _KEYPAD_WITHOUT_NUM_LOCK


def num_lock_message() -> str:
    return tr("Num Lock is off, so the keypad types no digits. Press Num Lock.")


def _digit_at_its_place(event: QKeyEvent) -> str:
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    return "1234567890"[DIGIT_ROW.index(code)] if code in DIGIT_ROW else ""


def digit_row_key(event: QKeyEvent) -> DigitRowKey | None:
    """For a key of the row of digits that typed something else."""
    digit, text = _digit_at_its_place(event), event.text()
    unshifted = event.modifiers() == Qt.KeyboardModifier.NoModifier
    return DigitRowKey(text, digit) if digit and unshifted and text and not text.isdigit() else None


class Keyboard(HeldKeys):
    """Qt cannot say which layout is in use, so it is learnt from the keys that are pressed."""

    def __init__(self) -> None:
        super().__init__()
        self.digits_need_shift = False

    def learn_from(self, event: QKeyEvent) -> None:
        digit, shifted = _digit_at_its_place(event), event.modifiers() == Qt.KeyboardModifier.ShiftModifier
        # The last key says nothing: on a Hungarian keyboard it alone is a letter.
        if digit not in ("", "0") and (shifted or event.modifiers() == Qt.KeyboardModifier.NoModifier):
            self.digits_need_shift = event.text().isdigit() == shifted


def press_for(event: QKeyEvent) -> Press | None:
    """None for keys that mean nothing to the marking, such as Shift or a shortcut."""
    # AltGr arrives as Ctrl and Alt together, and types a character.
    shortcut = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
    if shortcut == Qt.KeyboardModifier.ControlModifier:
        return _WITH_CONTROL.get(event.key())
    if shortcut == Qt.KeyboardModifier.AltModifier:
        return None
    if event.key() in _NAMED:
        return _NAMED[event.key()]
    text = event.text()
    return text if len(text) == 1 and text.isprintable() else None
