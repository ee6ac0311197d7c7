"""The journal as it is read: what a command changed, and where two laptops disagree."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from .commands import Command
from .stamps import Stamp


@dataclass(frozen=True, slots=True)
class Record:
    """Something stored, which may have been removed since."""

    table: str
    id: str
    name: str = ""
    round_id: str = ""
    entrant_id: str = ""


@dataclass(frozen=True, slots=True)
class Change:
    """Values are by field, and as they are stored."""

    command: Command
    record: Record
    old: Mapping[str, Any]
    new: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Version:
    value: Any
    stamp: Stamp


@dataclass(frozen=True, slots=True)
class Clash:
    """Changes to one field that were made apart. The first version stands until a person settles it."""

    record: Record
    field: str
    versions: tuple[Version, ...]
