"""Holding the chosen list against the rest of the booklet. Where they agree nothing is said."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise

from ...domain.points import Points, local_points
from ...domain.refusal import listed, quoted
from ...language import tr
from .evidence import Candidate, Evidence, is_subtotal, same_label
from .lines import SEVERAL_FIGURES, ends_in_points
from .mention import Mention, sum_of
from .names import is_unusual, name_key, one_contains_other, spelled_alike
from .passages import Passage, label_of
from .worth import Worth

_WIDEST_COVER = 4  # columns


class Comparison:
    """`puzzles` is the list with what its other mentions add, and `warnings` says where they differ."""

    def __init__(self, evidence: Evidence, chosen: Candidate) -> None:
        self._chosen, self._listed = chosen, chosen.mentions
        self._scan = evidence.scan
        self.warnings: list[str] = []
        members = set(chosen.mentions)
        others = [
            Passage([m for m in each.mentions if m not in members], each.compact)
            for each in evidence.passages
        ]
        others = [passage for passage in others if passage.mentions]
        self._others = [mention for passage in others for mention in passage.mentions]
        # For each puzzle, what each other passage has of it.
        self._elsewhere: dict[Mention, list[list[Mention]]] = defaultdict(list)
        self._accounted_for: set[Mention] = set()
        self._in_second_list: set[Mention] = set()
        for passage in others:
            if passage.is_labelled and self._pair_by_label(passage):
                self._in_second_list.update(passage.mentions)
            elif passage.is_labelled and any(mention.worth for mention in passage.mentions):
                self._pair_by_name(passage.mentions)
        for compact in True, False:
            self._pair_by_name(
                [
                    m
                    for each in others
                    if not each.is_labelled and each.compact is compact
                    for m in each.mentions
                ]
            )
        self.puzzles = [self._completed(mention) for mention in self._in_reading_order()]
        self._name_those_left_out()
        self._name_unread_lines()
        self._name_uncertain_names()
        self._check_numbering()

    def _note(self, pairs: dict[Mention, list[Mention]]) -> None:
        """A table of contents gives pages, which are bare figures that agree with nothing."""
        found = [other for others in pairs.values() for other in others]
        self._accounted_for.update(found)
        agreed = sum(mention.points == sum_of(others) for mention, others in pairs.items())
        if not all(other.is_bare for other in found) or 2 * agreed >= len(pairs):
            for mention, others in pairs.items():
                self._elsewhere[mention].append(others)

    def _pair_by_label(self, passage: Passage) -> bool:
        """False if the passage's labels are not those of the list."""
        pairs: dict[Mention, list[Mention]] = defaultdict(list)
        for other in passage.mentions:
            namesakes = [mention for mention in self._listed if same_label(mention, other)]
            named_alike = [mention for mention in namesakes if spelled_alike(mention.name, other.name)]
            for mention in named_alike or [
                m for m in namesakes if other.nameless or m.nameless or m.points == other.points > 0
            ]:
                pairs[mention].append(other)
        paired = {other for others in pairs.values() for other in others}
        if 2 * len(paired) <= len(passage.mentions) and len(paired) < len(self._listed):
            return False
        self._note(pairs)
        return True

    def _pair_by_name(self, others: list[Mention]) -> None:
        """Headings that are finer than the cover ("Tapa" under "Tapa + Masyu") pair only by a whole name and its points."""
        groups: dict[str, list[Mention]] = defaultdict(list)
        for mention in self._listed:
            groups[name_key(mention.name)].append(mention)
        found: dict[str, list[Mention]] = defaultdict(list)
        is_finer = len(others) > 1.5 * len(self._listed)
        for other in others:
            own = name_key(other.name)
            if keys := [key for key in groups if key == own or (key in own and not is_finer)]:
                found[max(keys, key=len)].append(other)
        pairs: dict[Mention, list[Mention]] = {}
        for key, namesakes in found.items():
            if len(namesakes) == len(groups[key]) and not is_finer:
                pairs |= _by_points(groups[key], namesakes)
            elif len(groups[key]) == 1 and groups[key][0].points == sum_of(namesakes):
                pairs[groups[key][0]] = namesakes
        if pairs and (
            2 * len(pairs) >= min(len(self._listed), len(others))
            and (pairs.keys() - {self._listed[0]} or others[1:])
        ):
            self._note(pairs)

    def _in_reading_order(self) -> list[Mention]:
        """Columns without labels are read downwards, unless the headings go across them."""
        lines = [[others[0].line for others in self._elsewhere[mention]] for mention in self._listed]
        if self._listed[0].label or not all(lines):
            return self._listed
        inside = sorted(range(len(lines)), key=lambda at: lines[at][-1])
        for columns in range(2, _WIDEST_COVER + 1):
            if [at for column in range(columns) for at in inside[column::columns]] == sorted(inside):
                return [self._listed[at] for at in inside]
        return self._listed

    def _completed(self, mention: Mention) -> Mention:
        whole = replace(mention, instructions=list(mention.instructions))
        if whole.worth and whole.worth.problem == tr(SEVERAL_FIGURES) and self._chosen.meets_total:
            whole.worth = replace(whole.worth, problem="")
        for others in self._elsewhere[mention]:
            first = others[0]
            whole.instructions += [line for other in others for line in other.instructions]
            lost_a_space = whole.name.replace(" ", "") == first.name.replace(" ", "") and len(
                whole.name
            ) < len(first.name)
            if (whole.nameless and not first.nameless) or lost_a_space:
                whole.name, whole.nameless = first.name, False
            if whole.label is None and first.label and not others[1:] and self._all_have_a_label_elsewhere():
                whole.label = first.label
            if theirs := _worth_within(mention, others):
                whole.worth = self._reconciled(whole, theirs)
        return whole

    def _all_have_a_label_elsewhere(self) -> bool:
        return all(
            any(others[0].label and not others[1:] for others in self._elsewhere[m]) for m in self._listed
        )

    def _reconciled(self, mention: Mention, theirs: Worth) -> Worth:
        """A heading may add parts and terms. If it contradicts the list, only a stated total can decide."""
        ours = mention.worth
        if ours is None or ours.unknown:
            return theirs
        if theirs.unknown or theirs.problem or theirs.total in ours.parts:
            return ours
        if ours.total and theirs.total and theirs.total not in (ours.total, ours.total + ours.bonus):
            here, there = local_points(ours.total), local_points(theirs.total)
            if not self._chosen.meets_total:
                return replace(
                    ours,
                    problem=tr(
                        "the booklet gives it {here} points in one place and {there} in another",
                        here=here,
                        there=there,
                    ),
                )
            self.warnings.append(
                tr(
                    "The booklet gives {puzzle} {here} points in one place and {there} in another. "
                    "The stated total agrees with {here}, so that was taken.",
                    puzzle=quoted(mention),
                    here=here,
                    there=there,
                )
            )
            return ours
        if ours.parts and theirs.parts and ours.parts != theirs.parts and not ours.bonus:
            return replace(ours, problem=tr("the list and its heading split its points differently"))
        is_plain = not (
            ours.parts or ours.awards or ours.per_item or ours.judged or ours.bonus or ours.problem
        )
        return replace(theirs, total=ours.total) if is_plain else ours

    def _name_those_left_out(self) -> None:
        left_out = [other for other in self._others if other.worth and not self._is_explained(other)]
        unpaired = [other for other in self._others if other.is_sure and other not in self._accounted_for]
        if len(unpaired) > 3 * len(self._listed) and sum_of(unpaired) > 3 * sum_of(self._listed):
            left_out = unpaired  # whatever speaks for the list, it is a small part of this file
        if left_out:
            names = listed([quoted(other) for other in left_out])
            self.warnings.append(
                tr(
                    "These have points but are not in the booklet's list, and were left out: {names}. Add any that is a puzzle.",
                    names=names,
                )
            )

    def _name_unread_lines(self) -> None:
        """A line with points in the middle of a list may be a puzzle whose name reads like a sentence."""
        scan = self._scan
        mentioned = {mention.line for mention in scan.mentions} | scan.totals.keys()
        gaps = [
            above.next_line for above, below in pairwise(self._listed) if below.line == above.next_line + 1
        ]
        texts = [scan.lines[line].text for line in gaps if line not in mentioned]
        unread = [quoted(text) for text in texts if ends_in_points(text) and "total" not in text.lower()]
        if unread and not self._chosen.meets_total:
            self.warnings.append(
                tr(
                    "These lines were not understood as puzzles, and were left out: {list}.",
                    list=listed(unread),
                )
            )

    def _name_uncertain_names(self) -> None:
        """Outside a list, a name that reads like a title needs a label, a second mention or a person's look."""
        for mention in self._listed:
            is_borne_out = mention.label or self._chosen.is_cover or self._elsewhere[mention]
            if (mention.is_guess or is_unusual(mention.name)) and not is_borne_out:
                self.warnings.append(
                    tr(
                        "{puzzle} may be a title rather than a puzzle's name. Check it.",
                        puzzle=quoted(mention),
                    )
                )

    def _is_explained(self, other: Mention) -> bool:
        if other in self._accounted_for:
            return True
        if other.points == sum_of(self._listed):
            return not self._could_open_the_list(other)
        if other in self._in_second_list:
            return False
        if other.is_bare and not other.doubtful and all(mention.is_sure for mention in self._listed):
            return True
        if self._chosen.meets_total or sum_of(self._listed) == sum_of(m for m in self._others if m.is_sure):
            return True
        if self._chosen.is_repeated and (
            not other.label or any(one_contains_other(m.name, other.name) for m in self._listed)
        ):
            return not self._stands_in_the_list(other)
        return (
            other.label is None
            and self._listed[0].label is not None
            and is_subtotal(other, [m for m in self._listed if m.line > other.line])
        )

    def _stands_in_the_list(self, other: Mention) -> bool:
        """And is not the title of a section there."""
        following = [mention for mention in self._listed if mention.line > other.line]
        is_under_one = self._chosen.is_cover and any(
            mention.next_line == other.line for mention in self._listed
        )
        return is_under_one and other.is_sure and not is_subtotal(other, following)

    def _could_open_the_list(self, title: Mention) -> bool:
        """It was taken for the round's title only because it is worth as much as all the rest."""
        first = self._listed[0]
        is_borne_out = self._scan.totals or self._chosen.is_repeated or self._scan.lines[first.line].set_apart
        return title.next_line == first.line and not (first.label or is_borne_out)

    def _check_numbering(self) -> None:
        labels = [label_of(mention) for mention in self._listed if mention.label]
        if self._chosen.meets_total or not labels:
            return
        skipped = [
            label.counted_on(step)
            for earlier, label in pairwise(labels)
            if label.first[:-1] == earlier.last[:-1]
            for step in range(earlier.last[-1] + 1 - label.first[-1], 0)
        ]
        if not (labels[0].opens_a_list or self._chosen.is_repeated):
            skipped[:0] = [labels[0].counted_on(step) for step in range(1 - labels[0].first[-1] % 100, 0)]
        if skipped:
            self.warnings.append(
                tr("The numbering skips {list}. Add any puzzle that is missing.", list=listed(skipped))
            )
        restarts = sum(label.opens_a_list and label.text == labels[0].text for label in labels) > 1
        if not restarts and (
            twice := [text for text, count in Counter(label.text for label in labels).items() if count > 1]
        ):
            self.warnings.append(
                tr(
                    "Several puzzles have the label {list}. Remove any that is there twice.",
                    list=listed(twice),
                )
            )


def _by_points(namesakes: list[Mention], others: list[Mention]) -> dict[Mention, list[Mention]]:
    """Headings side by side may be read in another order than the list's, so equal points pair first."""
    pairs, left = {}, list(others)
    for mention in namesakes:
        equal = [other for other in left if other.points == mention.points]
        if equal:
            pairs[mention] = [next((other for other in equal if _parts(other) == _parts(mention)), equal[0])]
            left.remove(pairs[mention][0])
    return pairs | {mention: [left.pop(0)] for mention in namesakes if mention not in pairs}


def _parts(mention: Mention) -> tuple[Points, ...]:
    return mention.worth.parts if mention.worth else ()


def _worth_within(mention: Mention, others: list[Mention]) -> Worth | None:
    """What these say of that one puzzle: a heading 4-6 has a part for each, and three captions are three parts."""
    first = others[0]
    if others[1:]:
        complete = mention.label is None or len(others) == mention.label.span
        points = tuple(other.points for other in others)
        return Worth(sum(points), points) if complete and all(points) else None
    if (
        not (mention.label and first.label and same_label(mention, first))
        or mention.label.span == first.label.span
    ):
        return first.worth
    parts, at = first.worth.parts if first.worth else (), mention.label.first[-1] - first.label.first[-1]
    return Worth(parts[at]) if len(parts) == first.label.span and mention.label.span == 1 else None
