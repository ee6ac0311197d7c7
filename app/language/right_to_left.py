"""Arabic and Hebrew names inside text that runs from left to right."""

import re

_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_INSIDE_A_NAME = " '\"’.\u200c\u200d-"
_RIGHT_TO_LEFT_ISOLATE, _END_OF_ISOLATE = "\u2067", "\u2069"
_WORDS = f"[{_LETTERS}](?:[{_INSIDE_A_NAME}]{{0,2}}[{_LETTERS}])*"
# A number belongs to the name only where there is no other text, as for a team called "Team 2" in Hebrew.
_NAME = re.compile(f"(^{_WORDS} [0-9]+$|{_WORDS})")


def by_direction(text: str) -> list[tuple[str, bool]]:
    """Its pieces from left to right, each with whether it is such a name."""
    return [(piece, at % 2 == 1) for at, piece in enumerate(_NAME.split(text)) if piece]


def with_names_isolated(text: str) -> str:
    """For showing only. Without Unicode's isolates, such a name turns round a line that it begins, and changes
    places with a score or another such name that follows it.
    """
    return _NAME.sub(rf"{_RIGHT_TO_LEFT_ISOLATE}\g<0>{_END_OF_ISOLATE}", text)


def without_isolates(text: str) -> str:
    return text.replace(_RIGHT_TO_LEFT_ISOLATE, "").replace(_END_OF_ISOLATE, "")
