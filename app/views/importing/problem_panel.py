"""Refusals, warnings and notes under a preview, however many there are."""

import re

from PySide6.QtWidgets import QFrame, QScrollArea

from ..widgets.basic import Label

# The window has controls for what these options do on the command line.
_OPTION = re.compile(r" \((?:or )?--[^)]*\)")
_ADVICE = {
    r"(?:To replace it|To go ahead), import with --replace\.": "Tick “Replace” to go ahead.",
    r"import with --match \S+ instead": "choose them under “Same as”",
}


def for_the_window(message: str) -> str:
    for pattern, words in _ADVICE.items():
        message = re.sub(pattern, words, message)
    return _OPTION.sub("", message)


class ProblemPanel(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.label = Label(size=13, wrap=True)
        self.setWidget(self.label)
        self.hide()

    def show_messages(self, refusals: list[str], warnings: list[str], notes: list[str]) -> None:
        lines = [*(f"✗ {text}" for text in refusals), *(f"⚠ {text}" for text in warnings)][:60]
        lines += [" ".join(notes)] * bool(notes)
        self.label.say(
            "\n".join(map(for_the_window, lines)), "bad" if refusals else "warning" if warnings else "quiet"
        )
        self.setVisible(bool(lines))
        self.setFixedHeight(min(92, self.label.heightForWidth(max(600, self.width() - 20)) + 4))
