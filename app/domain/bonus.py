"""Points for handing in a paper early."""

from dataclasses import dataclass
from itertools import combinations

from ..language import tr, translatable
from .points import ONE, Points, half_up, local_points, points_list_text
from .refusal import BadSetting, Refusal
from .stamps import chosen_settings

# A round has one rule, so of these settings it can have only the pairs that belong to one.
_SETTINGS_OF_A_RULE = (
    {"per_minute", "minor_mistake", "by_the_second"},
    {"per_minute", "per_error"},
    {"by_place"},
)


@dataclass(frozen=True)
class Bonus:
    per_minute: Points = 0
    minor_mistake: Points = 0  # the share of the bonus that is still paid, in thousandths
    by_the_second: bool = False
    per_error: Points = 0  # with this, any paper gets the bonus, less so much for each error
    by_place: tuple[Points, ...] = ()  # for the faultless papers with the most time left

    def __post_init__(self) -> None:
        self._check_it_is_one_rule()
        if self.per_minute <= 0 and not self.by_place:
            raise _not_above_zero("per_minute", self.per_minute)
        if self.per_error < 0:
            raise _not_above_zero("per_error", self.per_error)
        if not 0 <= self.minor_mistake <= ONE:
            raise BadSetting(
                "minor_mistake",
                tr("it cannot be {value}. Use a share from 0 to 1.", value=local_points(self.minor_mistake)),
            )
        if list(self.by_place) != sorted(self.by_place, reverse=True):
            raise BadSetting("by_place", tr("List the awards from the highest down, such as 14, 11, 8."))
        if self.by_place and self.by_place[-1] <= 0:
            raise _not_above_zero("by_place", self.by_place[-1])

    def _check_it_is_one_rule(self) -> None:
        for one, other in combinations(chosen_settings(self), 2):
            if not any({one, other} <= rule for rule in _SETTINGS_OF_A_RULE):
                raise Refusal(
                    tr(
                        "{one} and {other} are two bonus rules at once. Keep one of the two.",
                        one=one,
                        other=other,
                    )
                )

    @property
    def counts_seconds(self) -> bool:
        return self.by_the_second or bool(self.by_place)

    def full(self, minutes: int) -> Points:
        """The most that a paper can get with so many minutes left."""
        return self.for_place(0) + minutes * self.per_minute

    def reduced(self, minutes: int) -> Points:
        return self.with_minor_mistake(minutes * 60)

    def _paid_seconds(self, time_left: int) -> int:
        return time_left if self.by_the_second else time_left // 60 * 60

    def for_time(self, time_left: int, errors: int = 0) -> Points:
        """Rounded half up to a thousandth."""
        return max(
            0, half_up(self._paid_seconds(time_left) * self.per_minute, 60, 0) - errors * self.per_error
        )

    def with_minor_mistake(self, time_left: int) -> Points:
        """Rounded half up to whole points."""
        share = self._paid_seconds(time_left) * self.per_minute * self.minor_mistake
        return half_up(share, 60 * ONE * ONE, 0) * ONE

    def for_place(self, earlier_times: int) -> Points:
        """For a faultless paper, where others had so many different times that were better."""
        return self.by_place[earlier_times] if earlier_times < len(self.by_place) else 0

    def __str__(self) -> str:
        points, share = local_points(self.per_minute), local_points(self.minor_mistake)
        if self.by_place:
            return tr("Bonus by finishing order: {awards}.", awards=points_list_text(self.by_place))
        if self.per_error:
            cost = local_points(self.per_error)
            return tr("Time bonus: {points} a minute, less {cost} for each error.", points=points, cost=cost)
        if self.minor_mistake:
            message = (
                translatable(
                    "Time bonus: {points} a minute, by the second, {share} of it with a minor mistake."
                )
                if self.by_the_second
                else translatable("Time bonus: {points} a minute, {share} of it with a minor mistake.")
            )
            return tr(message, points=points, share=share)
        if self.by_the_second:
            return tr("Time bonus: {points} a minute, by the second.", points=points)
        return tr("Time bonus: {points} a minute.", points=points)


def _not_above_zero(key: str, value: Points) -> BadSetting:
    return BadSetting(key, tr("it cannot be {value}. Use more than 0.", value=local_points(value)))
