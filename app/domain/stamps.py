"""Who did something, and what exactly they vouched for."""

import hashlib
import json
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any

from ..language import tr
from ..language.dates import weekday_and_time
from .basis import Basis


def digest(content: object) -> str:
    """Of dataclasses, and anything that JSON can hold. Stored digests are compared with new ones, so this never changes."""
    return hashlib.sha256(json.dumps(content, default=chosen_settings).encode()).hexdigest()[:16]


def chosen_settings(record: Any) -> dict[str, Any]:
    """A dataclass's fields that are not at their default. A field that is added later then changes no digest of these."""
    values = {field.name: getattr(record, field.name) for field in fields(record)}
    return {field.name: values[field.name] for field in fields(record) if values[field.name] != field.default}


@dataclass(frozen=True, slots=True)
class Stamp:
    """The time is for people to read; order comes from the revision, never from a clock."""

    by: str
    at: str
    revision: int
    station: str = ""

    @property
    def moment(self) -> datetime:
        """As that laptop's clock showed it."""
        return datetime.fromisoformat(self.at).replace(tzinfo=None)

    def __str__(self) -> str:
        return tr(
            "{marker}, {time}", marker=self.by or tr("an unnamed marker"), time=weekday_and_time(self.moment)
        )


@dataclass(frozen=True, slots=True)
class Check:
    """A second marker's check, or a finalising. It holds only for the content that it covered."""

    stamp: Stamp
    digest: str
    # Of a finalising. One from the first file format has none, and vouches for the scores alone.
    basis: Basis | None = None
