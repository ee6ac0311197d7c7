"""Refusals, warnings and notes under a preview, however many there are."""

from PySide6.QtWidgets import QFrame, QScrollArea

from ...domain.remedies import Advice, Remedy
from ...language import tr, translatable
from ..widgets.basic import Label

_MOST_LINES = 60
# Any other remedy has a box above the preview, which its message already names.
_CONTROLS = {
    Remedy.REPLACE: translatable("Tick “Replace” to go ahead."),
    Remedy.MATCH: translatable("Choose under “Same as”."),
    Remedy.COLUMN: translatable("Use the box above the column."),
    Remedy.ROUNDS: translatable("Use the box above each column."),
}


def for_the_window(message: str) -> str:
    """With the window's control in place of the command line's option."""
    if not isinstance(message, Advice):
        return message
    return (
        f"{message.words} {tr(_CONTROLS[message.remedy])}" if message.remedy in _CONTROLS else message.words
    )


class ProblemPanel(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.label = Label(size=13, wrap=True)
        self.setWidget(self.label)
        self.hide()

    def show_messages(self, refusals: list[str], warnings: list[str], notes: list[str]) -> None:
        lines = [f"✗ {for_the_window(text)}" for text in refusals]
        lines += [f"⚠ {for_the_window(text)}" for text in warnings]
        lines = lines[:_MOST_LINES] + ([" ".join(notes)] if notes else [])
        self.label.say("\n".join(lines), "bad" if refusals else "warning" if warnings else "quiet")
        self.setVisible(bool(lines))
        self.setFixedHeight(min(92, self.label.heightForWidth(max(600, self.width() - 20)) + 4))
