"""A booklet as it was understood."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ...domain import limits
from ...domain.points import Points
from ...domain.refusal import Refusal, at, listed
from ...domain.remedies import Remedy, advise
from ...domain.rounds import Part, Puzzle
from ...domain.text import tidy
from ...language import local_count, tr, translatable
from ..source import Source
from .cleaning import clean_lines
from .columns import Wording, wordings
from .comparing import Comparison
from .cover import Cover
from .evidence import Candidate, Evidence
from .mention import Line, Mention
from .names import is_person, name_key
from .passages import passages_of
from .portions import Portion, portions_of
from .scan import Scan, scan
from .terms import kinds_of
from .text import MOST_CHARACTERS, texts_of

MOST_FIGURES = 30_000  # each one beside a word has to be tried as points; those in example grids are free
_MOST_MENTIONS = 6 * limits.MARKS_A_PAPER
_LONGEST_INSTRUCTIONS = 200  # lines
_IN_BRACKETS = re.compile(r"(?P<name>.*\S)\s*[(\[](?P<who>[^()\[\]]+)[)\]]")


@dataclass
class Booklet:
    text: str
    puzzles: list[Puzzle] = field(default_factory=list)
    lines: dict[str, int] = field(default_factory=dict)  # each puzzle's line in the text, from 1
    stated_total: Points | None = None
    author: str = ""
    warnings: list[str] = field(default_factory=list)
    title: str = ""
    minutes: int | None = None
    portions: list[Portion] = field(default_factory=list)  # its rounds, if it holds several
    portion: int = 0  # which of them was read


@dataclass(frozen=True)
class _Choice:
    evidence: Evidence
    chosen: Candidate
    doubt: str


def read_booklet(
    source: Source,
    encoding: str = "",
    *,
    password: str = "",
    pages: str = "",
    round_number: int | None = None,
    on_page: Callable[[int, int], object] | None = None,
) -> Booklet:
    """Of several rounds in one file, the one with that number is read, or else the first.

    `on_page` is told how many pages of a PDF have been read, and of how many."""
    texts = texts_of(source, encoding, password, pages, on_page)
    with at(source.name):
        booklets = [understand(read.text, round_number=round_number) for read in texts]
    booklet = max(booklets, key=_merit)
    if sum(bool(each.puzzles) for each in booklets) > 1:
        booklet.warnings.append(
            tr(
                "Several sheets list puzzles. Only sheet {number} was read.",
                number=booklets.index(booklet) + 1,
            )
        )
    booklet.warnings += [read.guess for read in texts if read.guess]
    return booklet


def _merit(booklet: Booklet) -> tuple[bool, int]:
    total = sum(puzzle.maximum for puzzle in booklet.puzzles)
    return total == booklet.stated_total, sum(not puzzle.incomplete for puzzle in booklet.puzzles)


def _check_size(text: str) -> None:
    if text.count("\n") > limits.BOOKLET_LINES:
        raise Refusal(
            tr(
                "it has more lines than the limit of {limit}. Import its cover alone.",
                limit=local_count(limits.BOOKLET_LINES),
            )
        )
    if len(text) > MOST_CHARACTERS:
        raise Refusal(
            tr(
                "it has more characters than the limit of {limit}. Import its cover alone.",
                limit=local_count(MOST_CHARACTERS),
            )
        )
    worded = (line for line in text.split("\n") if re.search(r"[^\W\d]{2}", line))
    if sum(len(re.findall("[0-9]{1,5}", line)) for line in worded) > MOST_FIGURES:
        raise Refusal(
            tr(
                "its sentences hold more figures than the limit of {limit}. Import its cover alone.",
                limit=local_count(MOST_FIGURES),
            )
        )


def understand(text: str, *, round_number: int | None = None, portion: int | None = None) -> Booklet:
    """`portion` picks one of several rounds by its place in the text, and is then no cause for a warning."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    _check_size(text)
    booklet, scans = Booklet(text), _scans(clean_lines(text))
    booklet.portions = portions_of(scans[0][0])
    if booklet.portions:
        numbers = [each.round_number for each in booklet.portions]
        wanted = numbers.index(round_number) if round_number and round_number in numbers else 0
        booklet.portion = wanted if portion is None else min(portion, len(numbers) - 1)
        scans = _scans(booklet.portions[booklet.portion].lines)
    choices = [choice for each, wording in scans if (choice := _choose(each, wording))]
    if choices:
        _fill(booklet, max(choices, key=lambda choice: choice.chosen.weight))
    return booklet


def _scans(lines: list[Line]) -> list[tuple[Scan, Wording]]:
    """One for each way to read the rows of several figures."""
    return [
        (
            scan(
                [
                    replace(line, text=text) if text is not line.text else line
                    for line, text in zip(lines, wording.lines, strict=True)
                ]
            ),
            wording,
        )
        for wording in wordings([line.text for line in lines])
    ]


def _choose(scanned: Scan, wording: Wording) -> _Choice | None:
    if len(scanned.mentions) > _MOST_MENTIONS:
        raise Refusal(
            tr(
                "it lists far more puzzles than the limit of {limit}. Import one round at a time.",
                limit=limits.MARKS_A_PAPER,
            )
        )
    passages = passages_of(scanned)
    priced = [passage.mentions for passage in passages if any(mention.worth for mention in passage.mentions)]
    _attach_instructions(scanned, [mention for mentions in priced for mention in mentions])
    evidence = Evidence(scanned, passages)
    chosen = evidence.best()
    if chosen is None:
        return None
    is_affected = any(mention.line in wording.reworded for mention in chosen.mentions)
    return _Choice(evidence, chosen, wording.doubt if is_affected else "")


def _attach_instructions(scanned: Scan, mentions: list[Mention]) -> None:
    """They belong to the mention above them, or to the listed puzzle whose name heads them."""
    on_line = {mention.line + more: mention for mention in mentions for more in range(mention.more_lines + 1)}
    named: dict[str, Mention] = {}
    owner: Mention | None = None
    for index, line in enumerate(scanned.lines):
        heading = scanned.headings[index]
        if index in on_line:
            owner = named[name_key(on_line[index].name)] = on_line[index]
        elif heading and name_key(heading.name) in named:
            owner = named[name_key(heading.name)]
        elif index in scanned.totals:
            owner = None
        elif owner and len(owner.instructions) < _LONGEST_INSTRUCTIONS:
            owner.instructions.append(line.text)


def _fill(booklet: Booklet, choice: _Choice) -> None:
    scanned, chosen = choice.evidence.scan, choice.chosen
    comparison, cover = Comparison(choice.evidence, chosen), Cover(scanned, chosen)
    for mention in _without_authors(_with_unpriced_lines(scanned, chosen, comparison.puzzles)):
        booklet.puzzles.append(puzzle := _puzzle(mention))
        booklet.lines[puzzle.id] = scanned.lines[mention.line].number
    limits.check_count(
        sum(len(puzzle.parts) for puzzle in booklet.puzzles),
        limits.MARKS_A_PAPER,
        translatable("marks on a paper"),
    )
    booklet.warnings += comparison.warnings
    if choice.doubt and not (chosen.meets_total or chosen.is_repeated):
        booklet.warnings.append(choice.doubt)
    if any(mention.column and not mention.label for mention in chosen.mentions) and not chosen.is_repeated:
        booklet.warnings.append(
            tr("The list is in columns and not numbered. It was read down each column: check the order.")
        )
    booklet.stated_total = cover.total(choice.evidence, booklet.warnings)
    booklet.title, booklet.author, booklet.minutes = cover.title(), cover.author(), cover.minutes()


def _with_unpriced_lines(scanned: Scan, chosen: Candidate, puzzles: list[Mention]) -> list[Mention]:
    """A name alone in a list without labels is a puzzle that lost its points, unless it is set like a section's title."""
    if (
        not chosen.is_cover
        or chosen.meets_total
        or chosen.is_repeated
        or any(m.label or m.column for m in puzzles)
    ):
        return puzzles
    foot = min((line for line in scanned.totals if line >= puzzles[-1].next_line), default=0)
    spaced = all(scanned.lines[mention.line].set_apart for mention in puzzles[1:])
    filled = []
    for above, below in pairwise([*puzzles, Mention("", line=foot)]):
        filled.append(above)
        line, heading = above.next_line, scanned.headings[above.next_line]
        if heading and below.line == line + 1 and heading.name.isupper() == above.name.isupper():
            is_title = scanned.lines[line].text.endswith((":", ".")) or (
                scanned.lines[line].set_apart and not spaced
            )
            filled += [] if is_title or line in scanned.totals else [replace(heading, line=line)]
    return filled


def _without_authors(puzzles: list[Mention]) -> list[Mention]:
    """One "Sudoku [Extra Regions]" is a variant. Where nearly every name ends so, the brackets hold authors."""
    credits = {mention: found for mention in puzzles if (found := _IN_BRACKETS.fullmatch(mention.name))}
    people = [found["who"] for found in credits.values() if is_person(found["who"])]
    # Round brackets hold variants more often: those of a few puzzles, or with words in common ("Large Cells", "Large Clues").
    are_varied = (
        len({who.split()[0] for who in people})
        == len(set(people))
        > 2
        < len({found["name"] for found in credits.values()})
    )
    if len(people) < 0.8 * len(puzzles) or not (are_varied or all(m.name.endswith("]") for m in credits)):
        return puzzles
    return [
        replace(mention, name=credits[mention]["name"]) if mention in credits else mention
        for mention in puzzles
    ]


def _puzzle(mention: Mention) -> Puzzle:
    kinds, label = kinds_of(mention), mention.label
    labels, groups = mention.part_labels, mention.worth.groups if mention.worth else ()
    if label and label.span == len(kinds) > 1:
        labels = tuple(map(label.counted_on, range(label.span)))
    parts = tuple(
        Part(
            kind,
            label=labels[at] if len(labels) == len(kinds) else "",
            group=groups[at] if len(groups) == len(kinds) else 0,
        )
        for at, kind in enumerate(kinds)
    )
    if mention.worth and mention.worth.bonus and parts[1:]:
        parts = (*parts[:-1], replace(parts[-1], name=tr("bonus")))
    return Puzzle(tidy(mention.name) or "?", parts, label=label.text[: limits.LABEL_LENGTH] if label else "")


def several_rounds_warning(booklet: Booklet) -> str:
    """For where nobody is asked which round is meant."""
    has_pages = len({portion.pages for portion in booklet.portions}) > 1
    names = [
        tr("{title} (p. {pages})", title=each.title, pages=each.pages) if has_pages else each.title
        for each in booklet.portions
    ]
    fields = {"list": listed(names, 20), "round": names[booklet.portion]}
    if not has_pages:
        return tr(
            "The file holds several rounds: {list}. Only {round} was read. To read another, import its text alone.",
            **fields,
        )
    return advise(
        tr(
            "The file holds several rounds: {list}. Only {round} was read. To read another, give its pages.",
            **fields,
        ),
        Remedy.PAGES,
    )
