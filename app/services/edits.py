"""Applying a form's edit to a record that another station may have changed while the form was open."""

from dataclasses import fields, replace
from typing import Any, TypeVar

from ..domain.competitors import Competitor
from ..domain.refusal import Refusal, listed
from ..domain.rounds import Puzzle, Round

Record = TypeVar("Record", Competitor, Round, Puzzle)


def with_edits(now: Record, edited: Record, seen: Record | None) -> Record:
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
        what = listed([name.replace("_", " ") for name in disputed])
        raise Refusal(
            f"Someone else has changed the {what} of {now.name} meanwhile. Cancel, and look at it again."
        )
    return replace(now, **edits)
