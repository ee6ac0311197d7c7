"""What one line could be, seen alone: puzzles with their points, a heading, or points without a name."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from ...domain.points import ONE
from ...language import tr, translatable
from .labels import Label, label_at_start
from .mention import Mention
from .names import (
    LONGEST_NAME,
    ROUND_TITLE,
    could_be_name,
    has_word,
    is_furniture,
    is_person,
    is_scoring_rule,
    is_title,
    is_unfinished,
    is_unusual,
)
from .vocabulary import FIGURE, MINUTES, PUZZLE, SCORE, UNIT, UNSPACED
from .worth import Worth, worth_at

_MOST_ON_A_LINE = 20
_MOST_CUTS = 12
_MOST_WORDS_IN_A_HEADING = 12
_MOST_WORDS_BEFORE_POINTS = 16
_MOST_BARE_POINTS = 1000 * ONE
_MAY_HAVE_POINTS = re.compile(rf"[0-9]|\?|\btb[acd]\b|\b[xn]+\s*{UNIT}", re.I)
_POINTS_MAY_START = re.compile(
    rf"(?<=[\s:.,=/-])(?=[0-9(\[?]|up\s+to|max|tb[acd]|[xn]+\s*{UNIT}|{SCORE}\s*:|(?-i:points|pts?)\s+[0-9]+$)|(?<=[^\W_]|[)\]!?])(?=[(\[])"
    rf"|(?<=[{UNSPACED})\]])(?=[0-9])",
    re.I,
)
_SECOND_LABEL = re.compile(r"\s(?=[0-9]{1,3}[.)]\s+[^\W\d])")
_BY_SOMEONE = re.compile(r"[\s,(\[-]+(?:by|von|auth?or:)\s+(?P<who>(?:(?! by )[^()\[\]])+)[)\]]?$", re.I)
_LABELS_AFTER_NAME = re.compile(rf"(.+) \({PUZZLE} ([0-9][0-9.]*(?: ?[-&] ?[0-9.]+)?)\)", re.I)
_SIGN_OF_POINTS = re.compile(rf"^\W*\w?[0-9]|\t|[0-9?)]\s*(?i:{UNIT})|: ?[0-9]|[0-9] ?\+|\s[0-9]+$")
_DURATION = re.compile(rf"[0-9]\s*{MINUTES}|[0-9]:[0-9]{{2}}", re.I)
_ENDS_IN_POINTS = re.compile(rf"[^\W\d].*[0-9]\s*{UNIT}(?:\s*\([0-9+ ]+)?[)\]]?$", re.I)
SEVERAL_FIGURES = translatable("it has several figures, and which are points is unclear")


def _name_in(text: str) -> str:
    """Without what a list puts between a name and its points: an author, a time, or "standard rules"."""
    first, *others = (cell.strip(" :-,=/*~") for cell in text.strip().split("\t"))
    kept = [
        cell
        for cell in others
        if (has_word(cell) or re.search("[0-9]", cell)) and not (is_person(cell) or _DURATION.search(cell))
    ]
    name = " ".join([first, *kept])
    if (credit := _BY_SOMEONE.search(name)) and is_person(credit["who"]) and credit["who"].istitle():
        name = name[: credit.start()]
    name = re.sub(r":\s*(?:standard|classic)\b\.?(?!\s+[^\W\d])", "", name, flags=re.I)
    return " ".join(name.split()).strip(" :-.,=/*~")


def _label_of(line: str) -> tuple[Label | None, int]:
    """A grid's digit may stand to the left of a heading, so of two labels the second counts."""
    label, start = label_at_start(line)
    if label and not label.certain and "\t" in line[:start]:
        second, end = label_at_start(line[start:])
        if second and second.certain:
            return second, start + end
    return label, start


def _is_in_another_column(first: str, others: list[str]) -> bool:
    """The first cell is the end of a sentence, or a label starts the puzzle after it."""
    return (first.endswith(".") and " " in first) or (
        label_at_start("\t".join(others))[0] is not None and has_word(others[-1])
    )


def _named(line: str, label: Label | None, start: int, end: int) -> Mention | None:
    """The mention whose name lies between these two places, if that could be a name."""
    name = _name_in(line[start:end])
    if ROUND_TITLE.match(line):
        return None
    if label and not has_word(re.sub(r"\(.*?\)", "", name)):
        if label.certain and has_word(line[:start]):
            return Mention(_name_in(line[:start]), label, nameless=True)
        if not (label.certain and re.search("[^ (].*[^ )]", name) and "\t" in line[end - 1 : end]):
            return None
        return Mention(name, label)  # "1-2-3" is a name where a table says so
    first, *others = line[start:end].strip().split("\t")
    if not could_be_name(name) or not has_word(first) or (others and _is_in_another_column(first, others)):
        return None
    if is_furniture(name) and not (label and label.certain and not is_scoring_rule(name)):
        return None
    return Mention(name, label, doubtful=is_unusual(name))


def _belongs_to_a_sentence(before: str, mention: Mention, worth: Worth) -> bool:
    """Points after a full stop start the next sentence, and the end of a time or a range is not points."""
    after_a_stop = before.rstrip().endswith(".") and (
        bool(worth.per_item) or len(re.findall(r" [a-z]", mention.name)) > 1
    )
    unfinished = is_unfinished(mention.name) and not before.endswith("\t")
    return after_a_stop or unfinished or bool(re.search(r"[0-9][:.,/-]$", before))


def _could_be_points(before: str, worth: Worth, rest: str) -> bool:
    """A bare figure belongs to the name if the next cell holds the points, as in "Sudoku 2 → 30"."""
    if worth.sure:
        return True
    next_cell = rest[1:].partition("\t")[0] if rest.startswith("\t") and not before.endswith("\t") else ""
    if re.match(rf"\t{FIGURE}\s*{UNIT}", rest, re.I):
        return False
    in_range = all(0 < points <= _MOST_BARE_POINTS for points in worth.parts or [worth.total or 0])
    return (worth.unknown or in_range) and not (next_cell and worth_alone(next_cell))


def _runs_into_name(before: str, written: str, worth: Worth) -> bool:
    """Such as "Tapa 10 20 35", "Tapa → 10 → 20 points" or "Sudoku 2, 30 points"."""
    if worth.sure and not re.search(r"\t[0-9]{2,}\t$", before):
        return len(worth.parts) == 2 and bool(re.match(r"[^\W\d] [123], ", before[-2:] + written))
    return bool(re.search(r"\s(?:[0-9]+ [0-9]+|[1-9][0-9]+) $|\t[0-9]+\t$", before))


def _reads_as_a_sentence(before: str) -> bool:
    """A quick look that spares most figures in the instructions the cost of being tried as points."""
    return "\t" not in before and (
        before.count(" ") > _MOST_WORDS_BEFORE_POINTS or is_unfinished(before.rstrip())
    )


def _cuts(line: str) -> Iterator[tuple[Mention, str]]:
    """Each way to cut the line into a puzzle with its points, and a rest."""
    label, start = _label_of(line)
    ends = [found.start() for found in islice(_POINTS_MAY_START.finditer(line, start + 1), _MOST_CUTS)]
    for end in [start, *ends] if label else ends:
        if end - start > 2 * LONGEST_NAME:
            return
        if _reads_as_a_sentence(line[start:end]):
            continue
        read = worth_at(line, end)
        mention = _named(line, label, start, end) if read else None
        if read and mention:
            worth, rest = read[0], line[read[1] :]
            if _could_be_points(line[:end], worth, rest) and not _belongs_to_a_sentence(
                line[:end], mention, worth
            ):
                unclear = _runs_into_name(line[:end], line[end:], worth)
                yield (
                    replace(mention, worth=replace(worth, problem=tr(SEVERAL_FIGURES)) if unclear else worth),
                    rest,
                )


def _name_first(line: str, column: int = 0) -> list[Mention]:
    """By the first cut that leaves nothing unexplained, or else the first that leaves only a remark."""
    with_remark: list[Mention] = []
    may_look_beside = column < _MOST_ON_A_LINE
    for mention, rest in _cuts(line):
        mention.column = column
        if not rest.strip(" .*:;,)\t"):
            ends_sentence = mention.is_bare and "." in rest and mention.label is None and " " in mention.name
            return [] if ends_sentence else [mention]
        following = rest.lstrip(" ,;\t")
        next_label = label_at_start(following)[0]
        if may_look_beside and (
            rest.startswith("\t") or mention.is_sure or (next_label and next_label.certain)
        ):
            may_look_beside = False
            beside = _name_first(following, column + 1)
            if beside and _are_neighbours(mention, beside[0]):
                return [mention, *beside]
        remark_may_follow = mention.is_sure and (mention.label is not None or not following[:1].islower())
        if not with_remark and (rest.startswith("\t") or remark_may_follow):
            with_remark = [replace(mention, instructions=[rest])]
            if mention.is_sure and not re.fullmatch(FIGURE, following):
                break  # a later cut would put these points in the name
    return with_remark


def _are_neighbours(left: Mention, right: Mention) -> bool:
    """Two puzzles on one line are written alike. In "Tapa 20 points  Grid 10", the second is a remark."""
    first, second = left.worth or Worth(), right.worth or Worth()
    if left.label and right.label:
        return True
    if left.label or right.doubtful or second.per_item:
        return False
    return left.is_sure == right.is_sure or bool(first.parts or second.parts or first.unknown)


def _pair_with_one_unpriced(line: str) -> list[Mention]:
    """Two numbered columns, of which one has lost its points."""
    label, start = label_at_start(line)
    second = _SECOND_LABEL.search(line, start) if label and label.certain else None
    if not (label and second):
        return []
    halves = line[: second.start()], line[second.end() :]
    priced = [_name_first(half) for half in halves]
    left, right = (
        found[0] if found else heading_in(half) for found, half in zip(priced, halves, strict=True)
    )
    if left and right and right.label and right.label.first > label.last and sum(map(bool, priced)) == 1:
        return [left, replace(right, column=1)]
    return []


def _points_first(line: str) -> list[Mention]:
    """Such as "20 points - Tapa" or "3. [20] Tapa"."""
    for label, start in (None, 0), label_at_start(line):
        read = worth_at(line, start)
        if read and read[0].total and (read[0].sure or line.startswith("[", start)) and not read[0].per_item:
            rest = line[read[1] :].lstrip(" \t:-")
            if (heading := heading_in(rest)) and is_title(heading.name):
                return [replace(heading, label=label or heading.label, worth=read[0])]
    return []


def is_instruction(line: str) -> bool:
    """A long line with no sign of points. Most of a booklet is such, and its figures need not be tried one by one."""
    return line.count(" ") > _MOST_WORDS_IN_A_HEADING and not _SIGN_OF_POINTS.search(line)


def mentions_in(line: str) -> list[Mention]:
    """Those with points. Cells to their left that hold something else are passed over."""
    if not (has_word(line) and _MAY_HAVE_POINTS.search(line)):
        return []
    cells = line.split("\t")
    if all(worth_alone(cell) for cell in cells if has_word(cell)):
        return []
    for first in range(min(len(cells), _MOST_ON_A_LINE)):
        rest = "\t".join(cells[first:])
        if found := _pair_with_one_unpriced(rest) or _name_first(rest) or _points_first(rest):
            return found
        if len(cells) - first == 2 and has_word(cells[first]) and is_furniture(cells[first]):
            break
    return []


def ends_in_points(line: str) -> bool:
    """As a line of a list does, whatever stands before them."""
    return bool(_ENDS_IN_POINTS.search(line))


def heading_in(line: str) -> Mention | None:
    """A line that could name a puzzle, though it has no points."""
    if (
        len(line) > 2 * LONGEST_NAME
        or not has_word(line)
        or line.partition("\t")[0].count(" ") > _MOST_WORDS_BEFORE_POINTS
    ):
        return None
    line = re.sub(rf"[(\[]?\s*(?<![^\W\d]){UNIT}[)\]]$|\s(?:points|pts?)$", "", line)
    if labelled := _LABELS_AFTER_NAME.fullmatch(line):
        line = f"{labelled[2]}. {labelled[1]}"
    label, start = _label_of(line)
    end = line.index("\t", start) if "\t" in line[start:] else len(line)
    heading = _named(line, label, start, end)
    if heading is None or (not heading.nameless and is_furniture(heading.name)):
        return None
    words = len(heading.name.split())
    is_sentence = line[:end].endswith((".", ",", ";", "!")) and words > 1 + heading.name.istitle()
    return None if is_sentence or words > 8 or heading.name[:1].islower() else heading


def worth_alone(text: str) -> Worth | None:
    """Points with no name beside them."""
    if (len(text) > 30 or text.count("\t") > 1) and not has_word(text):
        return None  # a row of an example grid
    read = worth_at(text, 0)
    if read is None:
        return None
    is_announced = (
        read[0].sure and text[:1].isalpha() and ":" in text[: read[1]]
    )  # "Score: 20 points. There is ..."
    return read[0] if is_announced or not text[read[1] :].strip(" .*") else None


def worths_in_cells(line: str) -> list[Worth]:
    """The points under grids that stand side by side, or the one amount on a line of its own."""
    if "\t" not in line or not has_word(line):
        return [worth] if (worth := worth_alone(line)) else []
    if whole := worth_alone(line.replace("\t", " ")):
        return [whole]
    cells = {cell: worth_alone(cell) for cell in line.split("\t")}
    if any(has_word(cell) and is_furniture(cell) for cell, worth in cells.items() if worth is None):
        return []  # "Total → 200 points"
    return [worth for cell in line.split("\t") if (worth := cells[cell]) and worth.sure]
