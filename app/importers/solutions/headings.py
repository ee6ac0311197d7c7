"""Which puzzle or mark a line of a solution booklet names. The words outside English are model-made."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from ...countries import bare_words
from ...domain.rounds import ListedPart, Round
from ...domain.solutions import Box
from ..booklet.labels import label_at_start
from ..booklet.vocabulary import PUZZLE, UNIT
from .figures import TextLine

SOLUTION = (
    r"(?:solutions?|answers?|l[öo]sung(?:en)?|megold[aá]s\w*|[řr]e[šs]en[íi]|riešenie|rozwi[aą]zani\w|soluzion\w"
    r"|çözüm\w*|решени\w|解答|答案)"
)
EXAMPLE = re.compile(
    r"\W*(?:examples?|samples?|exemple|esempio|ejemplo|beispiel|példa|minta|příklad|przykład|örnek|пример|例)",
    re.I,
)
_NO_PART_OF_A_NAME = re.compile(
    rf"[0-9.,+ ]+\s*{UNIT}|\b{SOLUTION}(?:\s+(?:of|to|for))?(?!\w)|\b{PUZZLE}\b", re.I
)
_BETWEEN_CLAUSES = re.compile(r"\s[-–—|/·]\s|[:,;(\[]|\sby\s", re.I)
_WHICH_OF_SEVERAL = re.compile(r"\s(?:[a-h]|[ivx]{1,4}|easy|medium|hard|small|large)\W*$", re.I)
_LONGEST = 100  # characters


@dataclass(frozen=True)
class Heading:
    box: Box
    topic: str  # see `topic_of`
    marks: tuple[str, ...] = ()  # the keys of those that it names by their label


def _letters(text: str) -> str:
    return "".join(word for word in bare_words(text) if not word.isdigit())


def topic_of(part: ListedPart) -> str:
    """The same for namesakes such as "Sudoku 1" and "Sudoku 2", which often stand under one heading."""
    return _letters(_NO_PART_OF_A_NAME.sub(" ", part.puzzle.name)) or part.puzzle.id


def _label_key(label: str) -> str:
    return re.sub(r"(?<=[0-9])\.(?=[a-z])", "", label.casefold())


class HeadingReader:
    def __init__(self, round_: Round) -> None:
        self._topics = {topic_of(part) for part in round_.parts}
        by_label: dict[str, list[ListedPart]] = defaultdict(list)
        for part in round_.parts:
            for label in {part.label, round_.puzzle_labels[part.puzzle.id]}:
                by_label[_label_key(label)].append(part)
        self._by_label = dict(by_label)

    def heading(self, line: TextLine) -> Heading | None:
        if len(line.text) > _LONGEST:
            return None
        text = re.sub(rf"^\W*{SOLUTION}\W+(?:(?:of|to|for)\s+)?", "", line.text, flags=re.I)
        label, name_starts = label_at_start(text)
        labelled = self._by_label.get(_label_key(label.text), []) if label else []
        if topic := self._topic_in(text[name_starts:]) or self._topic_in(text):
            return Heading(line.box, topic, tuple(part.key for part in labelled if topic_of(part) == topic))
        # A bare number may be a clue, a page or points, and a long line a numbered rule.
        rest = _NO_PART_OF_A_NAME.sub(" ", text[name_starts:]).split()
        if (
            labelled
            and not line.text.isdigit()
            and label
            and (label.certain or not label.text.isdigit())
            and len(rest) < 4
        ):
            return Heading(line.box, topic_of(labelled[0]), tuple(part.key for part in labelled))
        return None

    def _topic_in(self, text: str) -> str:
        """The name must be a whole clause, or "Sudoku rules apply" would be a heading."""
        names = list(filter(None, map(_letters, _clauses(_NO_PART_OF_A_NAME.sub(" ", text)))))
        exact = (name for name in names if name in self._topics)
        close = (
            each for name in names if len(name) > 5 for each in get_close_matches(name, self._topics, 1, 0.86)
        )
        return next(exact, "") or next(close, "")


def _clauses(text: str) -> Iterator[str]:
    """The whole, then ever less of its beginning, then its last clause."""
    breaks = list(_BETWEEN_CLAUSES.finditer(text))
    yield text
    yield _WHICH_OF_SEVERAL.sub("", text)
    yield from (text[: each.start()] for each in reversed(breaks))
    yield from (text[each.end() :] for each in breaks[-1:] if each[0].strip() in "-–—:|·")
