"""The commands that no backup has yet, with which one is brought up to date after the event's place has failed."""

import pickle
from collections import deque
from typing import NamedTuple

from ..models.journal.merge import Arrivals


class _Packed(NamedTuple):
    revision: int
    command_ids: tuple[str, ...]
    content: bytes  # never leaves this process


class Backlog:
    def __init__(self, earlier: set[str]) -> None:
        self.earlier = earlier  # the ids of the commands whose content is not held
        self._held: deque[_Packed] = deque()

    def add(self, news: Arrivals) -> None:
        # As objects, one paper's changes take 16 KB in small pieces that the system never gets back.
        ids = tuple(command.id for command in news.commands)
        self._held.append(_Packed(news.revision, ids, pickle.dumps(news)))

    def let_go_up_to(self, revision: int) -> None:
        """A backup has these commands, so a long sitting need not hold on to their content."""
        while self._held and self._held[0].revision <= revision:
            self.earlier.update(self._held.popleft().command_ids)

    def known(self) -> set[str]:
        """The id of every command, held or earlier."""
        return self.earlier.union(*(packed.command_ids for packed in self._held))

    def arrivals(self, revision: int) -> Arrivals:
        """All that is held, as if it came from a copy at that revision."""
        held: list[Arrivals] = [pickle.loads(packed.content) for packed in self._held]
        commands = [command for news in held for command in news.commands]
        pictures = {id_: content for news in held for id_, content in news.pictures.items()}
        return Arrivals(commands, [change for news in held for change in news.changes], revision, pictures)
