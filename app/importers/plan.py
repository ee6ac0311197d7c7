"""What an import would do."""

from dataclasses import dataclass, field

from ..domain.competitors import Competitor
from ..domain.papers import Paper


@dataclass
class Plan:
    competitors: list[Competitor] = field(default_factory=list)
    papers: list[Paper] = field(default_factory=list)
    added: int = 0
    changed: int = 0
    unchanged: int = 0
    warnings: list[str] = field(default_factory=list)

    def count(self, *, known: bool, same: bool) -> None:
        self.added += not known
        self.changed += known and not same
        self.unchanged += same

    def __str__(self) -> str:
        return f"{self.added:,} added, {self.changed:,} changed, {self.unchanged:,} unchanged"
