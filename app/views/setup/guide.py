"""The short path through a new event's set-up, shown until the first paper is in."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from ...domain.event import Event
from ...language import tr
from ..widgets.basic import Label, button, column, row


class Guide(QFrame):
    def __init__(
        self, *, rounds: Callable[[], None], competitors: Callable[[], None], mark: Callable[[], None]
    ) -> None:
        super().__init__()
        self.setObjectName("card")
        self._steps, self.advice = Label(bold=True), Label(tone="quiet", wrap=True)
        self._buttons = (
            button(tr("Import booklets…"), rounds, primary=True),
            button(tr("Import the entry list…"), competitors, primary=True),
            button(tr("Start marking"), mark, primary=True),
        )
        words = column(self._steps, self.advice, spacing=2)
        self.setLayout(row(words, *self._buttons, margin=10, grow=words))

    def show_event(self, event: Event) -> None:
        self.setVisible(not any(paper.solved for pile in event.piles.values() for paper in pile.values()))
        done = [True, True, bool(event.rounds), bool(event.competitors)]
        names = tr("Name"), tr("Rules"), tr("Rounds"), tr("Competitors")
        steps = [f"{'✓' if is_done else '○'}  {name}" for name, is_done in zip(names, done, strict=True)]
        self._steps.setText("     ›     ".join(steps))
        step = 0 if not event.rounds else 1 if not event.competitors else 2
        advice = (
            tr(
                "Next, the rounds: drop each booklet's PDF here or paste its cover, or add them one by one below."
            ),
            tr(
                "Next, the competitors: drop your spreadsheet here or paste its cells, or add them one by one."
            ),
            tr("Ready. Everything here can still be changed during the event."),
        )
        self.advice.setText(advice[step])
        for at, each in enumerate(self._buttons):
            each.setVisible(at == step)
