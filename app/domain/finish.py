"""How a paper was handed in, which is what time bonuses and the tie-break by time are worked out from."""

from typing import NamedTuple

from ..language import tr, tr_count


def duration_text(seconds: int, *, with_hours: bool = False) -> str:
    """Such as "7:30" or "1:02:03"."""
    minutes, seconds = divmod(seconds, 60)
    if with_hours or minutes >= 60:
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return f"{minutes}:{seconds:02}"


class Finish(NamedTuple):
    time_left: int = 0  # in seconds
    minor_mistake: bool = False
    errors: int = 0  # as a crossword's judges count them

    @property
    def minutes(self) -> int:
        """The full ones."""
        return self.time_left // 60

    @property
    def time_in_words(self) -> str:
        """Such as "7 minutes left" or "7:30 left"."""
        if self.time_left % 60:
            return tr("{time} left", time=duration_text(self.time_left))
        return tr_count("{n} minute left", "{n} minutes left", self.minutes)

    def __str__(self) -> str:
        """Empty where no time was left."""
        if not self.time_left:
            return ""
        if self.minor_mistake:
            # Translators: {time_left} is such as "7 minutes left".
            return tr("{time_left} and a minor mistake", time_left=self.time_in_words)
        if self.errors:
            return tr_count(
                "{time_left} and {n} error",
                "{time_left} and {n} errors",
                self.errors,
                time_left=self.time_in_words,
            )
        return self.time_in_words
