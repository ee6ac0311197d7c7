"""Starting an event, and changing what applies to all of it."""

from dataclasses import replace
from pathlib import Path

from ..bundled import TEMPLATES
from ..domain.commands import Action
from ..domain.event import Event
from ..domain.refusal import Refusal, quoted
from ..domain.rules import Rules
from ..importers.definition import read_definition
from .desk import Desk
from .files import write_whole


def template_names() -> list[str]:
    return sorted(file.stem for file in TEMPLATES.glob("*.toml"))


def template_file(name: str) -> Path:
    if name not in template_names():
        raise Refusal(f"There is no template {quoted(name)}. Use one of: {', '.join(template_names())}.")
    return TEMPLATES / f"{name}.toml"


def defined_event(file: Path, *, name: str = "", preset: str = "") -> Event:
    """A name or preset given here wins over the file's."""
    return read_definition(file, name=name, preset_name=preset)


def definition_of(event: Event) -> str:
    from ..reports.definition import definition_text

    return definition_text(event)


def export_definition(event: Event, path: Path) -> None:
    if path.suffix.lower() != ".toml":
        raise Refusal(f"{quoted(path.name)} does not end in .toml, as a set-up must. Rename it.")
    write_whole(path, definition_of(event).encode())


def change_event(desk: Desk, name: str, place: str, rules: Rules) -> None:
    desk.change(
        Action.CHANGE_EVENT, name, lambda event, _: replace(event, name=name, place=place, rules=rules)
    )
