"""Starting an event, and changing what applies to all of it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..bundled import TEMPLATES
from ..domain import limits
from ..domain.commands import Action
from ..domain.event import Event
from ..domain.phrases import phrase, phrase_list
from ..domain.refusal import Refusal, quoted
from ..domain.stamps import Stamp
from ..importers.definition import read_definition
from ..language import tr, translatable
from .competitors import with_category_called
from .desk import Desk
from .files import write_whole


def template_names() -> list[str]:
    return sorted(file.stem for file in TEMPLATES.glob("*.toml"))


# By template: its title in the window, and a sentence about it.
TEMPLATE_WORDS = {
    "school": (
        translatable("A school contest"),
        translatable(
            "Juniors and Seniors compete apart, each with a round of their own, and a school's best three make its team score."
        ),
    ),
    "national": (
        translatable("A national championship"),
        translatable(
            "Three rounds with time bonuses, categories by birth, and a play-off of the top four with staggered starts."
        ),
    ),
    "crossword": (
        translatable("A crossword tournament"),
        translatable(
            "Four crosswords, with points for each word and a time bonus that shrinks with each error."
        ),
    ),
}


def template_file(name: str) -> Path:
    if name not in template_names():
        raise Refusal(
            tr(
                "There is no template {name}. Use one of: {known}.",
                name=quoted(name),
                known=", ".join(template_names()),
            )
        )
    return TEMPLATES / f"{name}.toml"


def defined_event(file: Path, *, name: str = "", preset: str = "") -> Event:
    """A name or preset given here wins over the file's."""
    return read_definition(file, name=name, preset_name=preset)


def definition_of(event: Event) -> str:
    from ..reports.definition import definition_text

    return definition_text(event)


def export_definition(event: Event, path: Path) -> None:
    if path.suffix.lower() != ".toml":
        raise Refusal(
            tr("{file} does not end in .toml, as a set-up must. Rename it.", file=quoted(path.name))
        )
    write_whole(path, definition_of(event).encode())


def change_event(desk: Desk, name: str, place: str) -> None:
    desk.change(Action.CHANGE_EVENT, name, lambda event, _: replace(event, name=name, place=place))


def set_language(desk: Desk, code: str) -> None:
    """That of the event's documents. It changes no score, so a final event takes it too."""
    desk.change(Action.CHANGE_EVENT, phrase("language"), lambda event, _: replace(event, language=code))


def change_rules(desk: Desk, **rules: Any) -> None:
    """Only those named, so that another station's change to the others stands."""

    def decide(event: Event, stamp: Stamp) -> Event:
        changed = replace(event, rules=replace(event.rules, **rules))
        return _following_renamed_divisions(changed, event.rules.divisions)

    desk.change(Action.CHANGE_EVENT, phrase("rules"), decide)


def _following_renamed_divisions(event: Event, before: tuple[str, ...]) -> Event:
    """A new name in the very place of one that is gone takes over its rounds and its people."""
    after = event.rules.divisions
    for old, new in zip(before, after, strict=True) if len(before) == len(after) else ():
        if old not in after and new not in before:
            event = with_category_called(event, {old.casefold()}, new)
    return event


def set_logo(desk: Desk, png: bytes) -> None:
    limits.check_count(len(png), limits.LOGO_BYTES, translatable("bytes in a logo"))
    desk.change(Action.SET_LOGO, desk.event.name, lambda event, _: replace(event, logo=png))


def set_play_off(desk: Desk, order: Sequence[str]) -> None:
    """These competitors share out the places that they hold between them. An empty order clears it."""
    _check_play_off(desk.event, order)
    people = [desk.event.competitor(id_) for id_ in order]
    subject = phrase_list([who.name for who in people]) if people else phrase("nobody")
    desk.change(Action.SET_PLAY_OFF, subject, lambda event, _: replace(event, play_off=tuple(order)))


def set_finishing_order(desk: Desk, order: Sequence[str]) -> None:
    """Of a play-off. The orders of other divisions' play-offs stay."""
    event = desk.event
    divisions = set(map(event.division_of, order))
    others = [
        id_ for id_ in event.play_off if id_ in event.competitors and event.division_of(id_) not in divisions
    ]
    _check_play_off(event, order)
    set_play_off(desk, [*others, *order])


def _check_play_off(event: Event, order: Sequence[str]) -> None:
    people = [event.competitor(id_) for id_ in order]
    for at, who in enumerate(people):
        if who in people[:at] or who.id not in event.competitors:
            raise Refusal(tr("{who} cannot stand there. Name competitors, each once.", who=who))
    if len(people) == 1:
        raise Refusal(tr("An order needs at least two competitors. Add another, or leave it empty."))
    by_division = Counter(map(event.division_of, order))
    for who in (who for who in people if by_division[event.division_of(who.id)] == 1):
        raise Refusal(
            tr("{who} is the only one of their division in this order. Check the numbers.", who=who)
        )
