"""Arabic and Hebrew names inside text that runs from left to right."""

import re

_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_INSIDE_A_NAME = " '\"’.\u200c\u200d-"
_RIGHT_TO_LEFT_ISOLATE, _END_OF_ISOLATE = "\u2067", "\u2069"
_NAME = re.compile(f"[{_LETTERS}](?:[{_INSIDE_A_NAME}]{{0,2}}[{_LETTERS}])*")


def with_names_isolated(text: str) -> str:
    """For showing only. Without Unicode's isolates, such a name turns round a line that it begins, and changes
    places with a score or another such name that follows it.
    """
    return _NAME.sub(rf"{_RIGHT_TO_LEFT_ISOLATE}\g<0>{_END_OF_ISOLATE}", text)
