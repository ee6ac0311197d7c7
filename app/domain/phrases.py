"""Words that are stored in the event, as in its history, and must read well in whichever language it is opened.

A phrase is stored as its code and its values. `wordings.py` has the words for each code.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from .points import Points
from .wordings import WORDINGS


class Phrase(str):
    """Text in the language that was spoken when it was made, which remembers how to be said in another."""

    code: str
    values: Mapping[str, Any]  # users' text, numbers, other phrases, and lists of these


def phrase(code: str, **values: Any) -> Phrase:
    made = Phrase(WORDINGS[code](**values))
    made.code, made.values = code, values
    return made


def phrase_list(items: Sequence[str], most: int = 5) -> Phrase:
    """As `listed` writes it. Of those that it leaves out, only the number is kept."""
    return phrase("list", items=list(items[:most]), more=max(0, len(items) - most))


def points_phrase(points: Points) -> Phrase:
    return phrase("points", points=points)


def as_stored(value: Any) -> Any:
    """For JSON. Anything but a phrase stays as it is."""
    if isinstance(value, Phrase):
        return {"code": value.code, "values": {name: as_stored(each) for name, each in value.values.items()}}
    return list(map(as_stored, value)) if isinstance(value, list) else value


def from_stored(stored: Any) -> Any:
    if isinstance(stored, dict):
        return phrase(stored["code"], **{name: from_stored(each) for name, each in stored["values"].items()})
    return list(map(from_stored, stored)) if isinstance(stored, list) else stored


def reworded(text: str) -> str:
    """In the language that is spoken now. Users' text, and what was stored before there were phrases, stays as it is."""
    again: str = from_stored(as_stored(text))
    return again
