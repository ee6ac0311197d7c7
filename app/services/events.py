"""Starting an event, and changing what applies to all of it."""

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
from ..importers.definition import read_definition
from ..language import tr, translatable
from .desk import Desk
from .files import write_whole


def template_names() -> list[str]:
    return sorted(file.stem for file in TEMPLATES.glob("*.toml"))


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
    desk.change(
        Action.CHANGE_EVENT,
        phrase("rules"),
        lambda event, _: replace(event, rules=replace(event.rules, **rules)),
    )


def set_logo(desk: Desk, png: bytes) -> None:
    limits.check_count(len(png), limits.LOGO_BYTES, translatable("bytes in a logo"))
    desk.change(Action.SET_LOGO, desk.event.name, lambda event, _: replace(event, logo=png))


def set_play_off(desk: Desk, order: Sequence[str]) -> None:
    """These competitors share out the places that they hold between them. An empty order clears it."""
    people = [desk.event.competitor(id_) for id_ in order]
    for at, who in enumerate(people):
        if who in people[:at] or who.id not in desk.event.competitors:
            raise Refusal(tr("{who} cannot stand there. Name competitors, each once.", who=who))
    if len(people) == 1:
        raise Refusal(tr("An order needs at least two competitors. Add another, or leave it empty."))
    subject = phrase_list([who.name for who in people]) if people else phrase("nobody")
    desk.change(Action.SET_PLAY_OFF, subject, lambda event, _: replace(event, play_off=tuple(order)))
