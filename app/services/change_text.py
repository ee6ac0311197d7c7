"""Stored fields and values in plain words, for the history and for conflicts."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

from ..domain.bonus import Bonus
from ..domain.event import Event
from ..domain.history import Change, Record
from ..domain.papers import Adjustment, Status, cover_sum
from ..domain.points import show_points
from ..domain.refusal import listed
from ..domain.rounds import ListedPart, Part
from ..domain.stamps import Stamp
from ..models.records import part_from, text_from

_UNSPOKEN = {
    "deleted",
    "entered",
    "reconciled",
    "decided",
    "logged",
    "round_id",
    "entrant_id",
    "part_key",
    "merge_notes",
    "accepted",
}
_EMPTY = {"locks": "open", "shifted_from": "no", "official_teams": "as its members are"}
_NAMES = {
    "deleted": "Whether it stays",
    "round_order": "Order of the rounds",
    "puzzle_order": "Order of the puzzles",
    "parts": "Points",
    "participation": "Status",
    "play_off": "Play-off order",
    "checked": "Check",
    "shifted_from": "Marks may be shifted",
}


def _time(value: str) -> str:
    return f"{datetime.fromisoformat(value):%a %H:%M}"


def _parts(stored: list[Any]) -> str:
    return " + ".join(_part_text(part_from(part)) for part in stored)


def _part_text(part: Part) -> str:
    label = f"{part.label}: " if part.label else ""
    terms = f" ({part.kind.terms})" if part.kind.terms else ""
    return label + show_points(part.kind.maximum) + terms


_SHOWN: dict[str, Callable[[Any], str]] = {
    **dict.fromkeys(("total", "stated_total", "wrong_answer", "rules.scale"), show_points),
    **dict.fromkeys(("starts", "protests_until"), _time),
    "deleted": lambda value: "removed" if value else "kept",
    "status": lambda value: "one total" if value == Status.TOTAL else str(value),
    "parts": _parts,
    "bonus": lambda value: str(Bonus(**value)).rstrip("."),
    "adjustment": lambda value: str(Adjustment(**value)),
    "checked": lambda value: f"by {Stamp(**value['stamp'])}",
    "logo": lambda value: "a picture",
    "locks": lambda value: "final",
    "shifted_from": lambda value: "yes",
    "judged": lambda value: "  or  ".join(value["answers"]),
    "breaks": lambda value: f"{value['name']}, {_time(value['starts'])}",
}


def _part(event: Event, record: Record, key: str) -> ListedPart | None:
    return event.round(record.round_id).part(key) if event.has_round(record.round_id) else None


def field_name(event: Event, record: Record, field: str) -> str:
    column, _, key = field.partition(".")
    if column == "marks":
        return str(_part(event, record, key) or "A removed puzzle")
    if column == "locks":
        return event.round(key).name if event.has_round(key) else "The event"
    if column == "breaks":
        return "Timetable"
    if column == "judged":
        return f"Answer key used for {_part(event, record, key) or 'a removed puzzle'}"
    if column == "official_teams":
        return f"{event.teams.get(key) or 'A former team'} is official"
    return _NAMES.get(field) or (key or column).replace("_", " ").capitalize()


def _names(event: Event) -> Mapping[str, str]:
    puzzles = {puzzle.id: puzzle.name for round_ in event.rounds for puzzle in round_.puzzles}
    return (
        puzzles
        | {round_.id: round_.name for round_ in event.rounds}
        | {who.id: who.name for who in event.roster}
    )


def value_text(event: Event, record: Record, field: str, value: Any) -> str:
    column, _, key = field.partition(".")
    if column == "marks":
        part = _part(event, record, key)
        return part.kind.in_words(value) if part else "a mark" if value else "not marked"
    if value is None or value in ("", []):
        return _EMPTY.get(column, "none")
    if show := _SHOWN.get(field) or _SHOWN.get(column):
        return show(value)
    if field in ("round_order", "puzzle_order", "play_off"):
        names = _names(event)
        return listed([names[id_] for id_ in value if id_ in names], 14)
    if isinstance(value, list):
        return ", ".join(value)
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def record_name(event: Event, record: Record) -> str:
    return (
        event.whose(record.round_id, record.entrant_id)
        if record.table in ("papers", "protests")
        else record.name
    )


def _new_paper(event: Event, change: Change) -> str:
    status, round_id = change.new.get("status"), change.record.round_id
    if status == Status.TOTAL and "total" in change.new:
        return f"entered as a total of {show_points(change.new['total'])}"
    if status == Status.MARKED and event.has_round(round_id):
        marks = {field[6:]: mark for field, mark in change.new.items() if field.startswith("marks.")}
        # Only a cover that agrees shows that no puzzle has been revalued since.
        worth, cover = cover_sum(event.round(round_id), marks), change.new.get("total")
        differing = "" if cover in (None, worth) else f", and {show_points(cover)} on the cover"
        return f"entered with marks {'now ' * (cover != worth)}worth {show_points(worth)}{differing}"
    return f"entered as {status}"


def change_text(event: Event, change: Change) -> str:
    """Such as "3a Vama: wrong → right; Total: 425 → 455"."""
    record, old, new = change.record, change.old, change.new
    if new.get("deleted"):
        return "removed"
    if not old:
        added = new.get("claim") or ("added" if record.table in ("rounds", "puzzles", "competitors") else "")
        return _new_paper(event, change) if record.table == "papers" else added
    if record.table == "protests" and "ruling" in new:
        return ": ".join(filter(None, [new["ruling"], text_from(new, "effect")]))
    differences = [
        f"{field_name(event, record, field)}: {was} → {now}"
        for field in new
        if field.partition(".")[0] not in _UNSPOKEN
        and (was := value_text(event, record, field, old.get(field)))
        != (now := value_text(event, record, field, new[field]))
    ]
    return "; ".join(["brought back"] * bool(old.get("deleted")) + differences)
