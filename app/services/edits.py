"""Applying a form's edit to a record that another station may have changed while the form was open."""

from dataclasses import fields, replace
from typing import Any, TypeVar

from ..domain.competitors import Competitor
from ..domain.refusal import Refusal, listed, quoted
from ..domain.rounds import Puzzle, Round
from ..language import tr
from .field_labels import field_label

_Edited = TypeVar("_Edited", Competitor, Round, Puzzle)


def with_edits(now: _Edited, edited: _Edited, seen: _Edited | None) -> _Edited:
    """Only what was edited is taken, and a field that both have changed has no silent winner."""
    if seen is None or now == seen:
        return edited
    edits: dict[str, Any] = {
        f.name: getattr(edited, f.name)
        for f in fields(edited)
        if getattr(edited, f.name) != getattr(seen, f.name)
    }
    if disputed := [
        name for name, value in edits.items() if getattr(now, name) not in (value, getattr(seen, name))
    ]:
        what = listed([quoted(field_label(name)) for name in disputed])
        raise Refusal(
            tr(
                "Someone else has changed the {fields} of {name} meanwhile. Cancel, and look at it again.",
                fields=what,
                name=now.name,
            )
        )
    return replace(now, **edits)
