"""Giving an event the times of a timetable. It adds rounds and breaks that are missing, and removes none."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import pairwise

from ...domain import limits
from ...domain.event import Event
from ...domain.refusal import Refusal, at, listed, quoted
from ...domain.rounds import Round, numbered_round_name
from ...domain.timetable import Break, day_text, hours_text
from ...language import tr, translatable
from ...search import words
from ..booklet.names import in_title_case, name_key, one_contains_other
from ..booklet.vocabulary import ROUND
from ..plan import Item, Outcome, Plan
from ..tables.column_roles import plain, round_number
from .entries import Entry, entries_in
from .moments import Calendar, first_day

# As `plain` writes them. Those outside English are model-made.
_NO_ROUND = re.compile(
    r"\b(breakfast|lunch|dinner|supper|buffet|coffee|tea|break|pause|ceremony|awards?|prizes?|prize ?giving"
    r"|registration|arrivals?"
    r"|departures?|check ?in|questions?|q a|briefing|opening|closing|official start|photo|party|excursion|free time|meeting"
    r"|assembly|protests?|results|transfer"
    r"|fruhstuck|mittag\w*|abendessen|\w+pause|siegerehrung|reggeli|ebed|vacsora|szunet"
    r"|eredmenyhirdetes|obed|prestavka|pauza|przerwa|dejeuner|diner|pranzo|cena)\b"
)
_A_ROUND = re.compile(rf"\b{ROUND}$", re.I)  # "Sprint Round"
_FEWEST_ALIKE = 3  # entries of one length that make rounds where none is called one


@dataclass(frozen=True)
class _Slot:
    line: int
    what: str
    more: str  # the next cell: a title, an author or a room
    starts: datetime | None
    minutes: int | None

    @property
    def number(self) -> int | None:
        return (
            round_number(self.what) if not _NO_ROUND.search(re.split("[0-9]", plain(self.what))[0]) else None
        )

    @property
    def when(self) -> str:
        return (
            f"{day_text(self.starts)}, {hours_text(self.starts, self.minutes)}"
            if self.starts
            else tr("continuous")
        )


def plan_timetable(source: str, text: str, event: Event, first_date: date | None) -> Plan:
    plan = Plan(source)
    with at(source):
        entries, untimed = entries_in(text)
        if not any(entry.starts for entry in entries):
            raise Refusal(
                tr("no line gives both a time and what happens then. Write them as in “09:00–10:40 Round 1”.")
            )
        slots = _slots(entries, event, first_date)
    by_author = bool(re.search(r"(?i)\bauthors?\b", text))
    rounds = _rounds_of(slots, event, plan, by_author=by_author)
    free_breaks = list(event.breaks)
    for slot in slots:
        try:
            if slot in rounds:
                _plan_round(plan, slot, rounds[slot], event)
            else:
                _plan_break(plan, slot, free_breaks)
        except Refusal as refusal:
            plan.refuse(str(refusal), slot.line)
    if skipped := [
        tr("line {line} {text}", line=line, text=quoted(text, 40))
        for line, text in untimed
        if slots[0].line < line < slots[-1].line
    ]:
        plan.warnings.append(tr("These give no time, and were left out: {list}.", list=listed(skipped)))
    if early := [
        tr("line {line}", line=b.line)
        for a, b in pairwise(slots)
        if a.starts and b.starts and b.starts < a.starts
    ]:
        plan.warnings.append(
            tr("These start before the line above them, so check their days: {list}.", list=listed(early))
        )
    return plan


def _slots(entries: list[Entry], event: Event, first_date: date | None) -> list[_Slot]:
    limits.check_count(len(entries), limits.ROUNDS + limits.BREAKS, translatable("timetable entries"))
    starts = [round_.starts for round_ in event.rounds if round_.starts] or [
        each.starts for each in event.breaks
    ]
    calendar = Calendar(entries, first_day(entries, first_date, min(starts).date() if starts else None))
    slots = []
    for entry in entries:
        what, more = (in_title_case(cell)[: limits.NAME_LENGTH] for cell in (*entry.what, "")[:2])
        slots.append(_Slot(entry.line, what, more, *calendar.place(entry)))
    return slots


def _people(names: str) -> list[str]:
    """Alike in any order, and however they are joined or spaced."""
    return sorted("".join(word for word in words(names) if word != "and"))


def _named_round(slot: _Slot, rounds: list[Round], event: Event) -> Round | None:
    """By its name, its number or its author."""
    tests: tuple[Callable[[Round], bool], ...] = (
        lambda r: name_key(r.name) == name_key(slot.what),
        lambda r: slot.number is not None and slot.number == (round_number(r.name) or event.position(r.id)),
        lambda r: slot.number is None and _people(r.author) == _people(slot.what) != [],
    )
    return next((round_ for test in tests for round_ in rounds if test(round_)), None)


def _unnamed_rounds(slots: list[_Slot]) -> list[_Slot]:
    """Where no round is numbered, the entries of the usual length are rounds, unless they are meals or ceremonies."""
    possible = [slot for slot in slots if not _NO_ROUND.search(plain(slot.what))]
    lengths = Counter(slot.minutes for slot in possible if slot.minutes)
    usual, count = lengths.most_common(1)[0] if lengths else (None, 0)
    has_numbers = any(slot.number is not None for slot in slots)
    return [
        slot
        for slot in possible
        if slot.starts is None
        or _A_ROUND.search(slot.what)
        or (not has_numbers and count >= _FEWEST_ALIKE and slot.minutes == usual)
    ]


def _rounds_of(slots: list[_Slot], event: Event, plan: Plan, *, by_author: bool) -> dict[_Slot, Round]:
    """The round of each entry that is one. A second entry for a round is an ordinary one."""
    free, found = list(event.rounds), {}
    for slot in slots:
        if round_ := _named_round(slot, free, event):
            found[slot] = round_
            free.remove(round_)
    unnamed, numbers = _unnamed_rounds(slots), {slot.number for slot in found}
    in_order = [slot for slot in slots if slot in found or slot in unnamed or slot.number is not None]
    for place, slot in enumerate(in_order):
        if slot in found or (slot.number is not None and slot.number in numbers):
            continue
        numbers.add(slot.number)
        if slot.number is None and place < len(event.rounds) and event.rounds[place] in free:
            found[slot] = round_ = event.rounds[place]
            if round_.author or round_number(round_.name) is None:
                plan.warnings.append(
                    tr(
                        "Line {line}, {entry}, was taken as {round}, going by its place.",
                        line=slot.line,
                        entry=quoted(slot.what),
                        round=round_.name,
                    )
                )
        else:
            found[slot] = Round(
                numbered_round_name(place + 1, event.language)
                if by_author and slot.number is None
                else slot.what
            )
    return {slot: _with_author(round_, slot) if by_author else round_ for slot, round_ in found.items()}


def _with_author(round_: Round, slot: _Slot) -> Round:
    is_its_name = slot.number is not None or name_key(slot.what) == name_key(round_.name)
    return replace(round_, author=round_.author or (slot.more if is_its_name else slot.what))


def _plan_round(plan: Plan, slot: _Slot, round_: Round, event: Event) -> None:
    old = event.round(round_.id) if event.has_round(round_.id) else None
    new = replace(
        round_, starts=slot.starts, minutes=slot.minutes or round_.minutes, continuous=slot.starts is None
    )
    if new != old:
        plan.rounds.append(new)
    if new.author:
        text = tr(
            "{when}: the round {round}, by {author}", when=new.when, round=quoted(new.name), author=new.author
        )
    else:
        text = tr("{when}: the round {round}", when=new.when, round=quoted(new.name))
    if old and old.when not in ("", new.when):
        text = tr("{new}, in place of {old}", new=text, old=old.when)
    plan.items.append(Item(_outcome(old, new), text, slot.line))


def _plan_break(plan: Plan, slot: _Slot, free: list[Break]) -> None:
    """A break of that name on that day is the same one, moved."""
    if slot.starts is None:
        raise Refusal(
            tr(
                "{entry} is no round, so it needs a time. Give it one, or remove the line.",
                entry=quoted(slot.what),
            )
        )
    starts = slot.starts
    same_day = [
        each
        for each in free
        if each.starts.date() == starts.date() and one_contains_other(each.name, slot.what)
    ]
    old = min(same_day, key=lambda each: abs(each.starts - starts), default=None)
    new = (
        replace(old, starts=starts, minutes=slot.minutes or old.minutes)
        if old
        else Break(slot.what, starts, slot.minutes)
    )
    if old:
        free.remove(old)
    if new != old:
        plan.breaks.append(new)
    plan.items.append(
        Item(
            _outcome(old, new),
            tr("{when}: {name}, which is no round", when=slot.when, name=new.name),
            slot.line,
        )
    )


def _outcome(old: object, new: object) -> Outcome:
    return Outcome.ADDED if old is None else Outcome.UNCHANGED if new == old else Outcome.CHANGED
