"""A competitor's claim that a paper was marked wrongly."""

from dataclasses import dataclass, field
from enum import StrEnum

from ..language import tr, tr_context, translatable
from . import limits
from .identity import new_id
from .rounds import Round
from .stamps import Stamp
from .text import check_length


class Ruling(StrEnum):
    OPEN = "open"
    UPHELD = "upheld"
    REJECTED = "rejected"

    @property
    def in_words(self) -> str:
        return {
            Ruling.OPEN: tr_context("protest", "open"),
            Ruling.UPHELD: tr("upheld"),
            Ruling.REJECTED: tr("rejected"),
        }[self]


@dataclass(frozen=True, slots=True)
class Protest:
    round_id: str
    entrant_id: str
    part_key: str  # empty for the paper as a whole
    claim: str
    logged: Stamp
    ruling: Ruling = Ruling.OPEN
    note: str = ""
    decided: Stamp | None = None
    effect: str = ""  # on the standings, when it was upheld: show it `reworded`
    id: str = field(default_factory=new_id)

    def __post_init__(self) -> None:
        for text in self.claim, self.note:
            check_length(text, translatable("note"), limits.NOTE_LENGTH)

    def is_late(self, round_: Round) -> bool:
        return round_.protests_until is not None and self.logged.moment > round_.protests_until
