"""Why this rank?"""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from ...language import tr
from ...review.explain_rank import why_this_rank
from ...scoring.results import Results
from ..widgets.basic import STRETCH, Label, column, scrolling
from ..widgets.dialogs import show_reading


def explain_rank(parent: QWidget, results: Results, entrant_id: str) -> None:
    grid = QGridLayout()
    grid.setHorizontalSpacing(18)
    grid.setVerticalSpacing(10)
    grid.setColumnStretch(1, 1)
    steps = why_this_rank(results, entrant_id)
    # The answer first, and then the working that leads to it.
    total = max(at for at, step in enumerate(steps) if step.heading == tr("Total"))
    for at, step in enumerate(steps[total + 1 :] + steps[: total + 1]):
        heading = Label(step.heading, bold=True, wrap=True)
        heading.setFixedWidth(max(130, heading.minimumSizeHint().width()))
        heading.setAlignment(Qt.AlignmentFlag.AlignTop)
        grid.addWidget(heading, at, 0)
        grid.addWidget(Label(step.text, wrap=True), at, 1)
    area = scrolling(column(grid, STRETCH, margin=6))
    area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    show_reading(parent, tr("Why this rank? {who}", who=results.event.competitor(entrant_id)), area, 900)
