"""Points for handing in a faultless paper early."""

from dataclasses import dataclass

from ..language import tr
from .points import ONE, Points, half_up, local_points
from .refusal import BadSetting


@dataclass(frozen=True)
class Bonus:
    per_minute: Points
    minor_mistake: Points = 0  # the share of the bonus that is still paid, in thousandths

    def __post_init__(self) -> None:
        if self.per_minute <= 0:
            raise BadSetting(
                "per_minute",
                tr("it cannot be {value}. Use more than 0.", value=local_points(self.per_minute)),
            )
        if not 0 <= self.minor_mistake <= ONE:
            raise BadSetting(
                "minor_mistake",
                tr("it cannot be {value}. Use a share from 0 to 1.", value=local_points(self.minor_mistake)),
            )

    def full(self, minutes: int) -> Points:
        return minutes * self.per_minute

    def reduced(self, minutes: int) -> Points:
        """Rounded half up to whole points."""
        return half_up(self.full(minutes) * self.minor_mistake, ONE * ONE, 0) * ONE

    def __str__(self) -> str:
        points, share = local_points(self.per_minute), local_points(self.minor_mistake)
        if self.minor_mistake:
            return tr(
                "Time bonus: {points} a minute, {share} of it with a minor mistake.",
                points=points,
                share=share,
            )
        return tr("Time bonus: {points} a minute.", points=points)
