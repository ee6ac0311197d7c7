"""The look that the projector's screens share. They are laid out 720 high, and as wide as the screen's shape gives."""

from ...domain.event import Event
from .canvas import WHITE, Canvas

HEIGHT = 720.0
EDGE = 48.0
NIGHT, PANEL, PALE, GILT = "#0d1b33", "#182c50", "#b4c3de", "#f5c451"
_MEDALS = {1: GILT, 2: "#d5dbe6", 3: "#dd9a63"}


def medal(rank: int | None) -> str:
    return _MEDALS.get(rank or 0, "#8fb4f0")


def backdrop(canvas: Canvas) -> None:
    canvas.box(0, 0, canvas.width, canvas.height, NIGHT)


def logo(canvas: Canvas, event: Event, top: float) -> None:
    """On white, since most logos are drawn for paper."""
    if event.logo:
        canvas.box(canvas.width / 2 - 100, top, 200, 120, WHITE, radius=12)
        canvas.image(event.logo, canvas.width / 2 - 90, top + 10, 180, 100)
