"""Points for handing in a faultless paper early."""

from dataclasses import dataclass

from .points import ONE, Points, half_up, show_points
from .refusal import BadSetting


@dataclass(frozen=True)
class Bonus:
    per_minute: Points
    minor_mistake: Points = 0  # the share of the bonus that is still paid, in thousandths

    def __post_init__(self) -> None:
        if self.per_minute <= 0:
            raise BadSetting("per_minute", f"cannot be {show_points(self.per_minute)}. Use more than 0.")
        if not 0 <= self.minor_mistake <= ONE:
            raise BadSetting(
                "minor_mistake", f"cannot be {show_points(self.minor_mistake)}. Use a share from 0 to 1."
            )

    def full(self, minutes: int) -> Points:
        return minutes * self.per_minute

    def reduced(self, minutes: int) -> Points:
        """Rounded half up to whole points."""
        return half_up(self.full(minutes) * self.minor_mistake, ONE * ONE, 0) * ONE

    def __str__(self) -> str:
        reduced = f", {show_points(self.minor_mistake)} of it with a minor mistake" * bool(self.minor_mistake)
        return f"Time bonus: {show_points(self.per_minute)} a minute{reduced}."
