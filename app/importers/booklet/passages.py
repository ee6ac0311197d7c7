"""Sorting a booklet's mentions into passages: those whose labels count on, or whose lines stand together."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby, pairwise

from .labels import Label
from .lines import ends_in_points
from .mention import Mention, sum_of
from .names import name_key
from .scan import Scan

_MOST_SKIPPED = 4  # labels that may be missing in the middle of a passage


@dataclass(eq=False)
class Passage:
    mentions: list[Mention]
    compact: bool  # line under line, as on a cover, rather than spread among instructions

    @property
    def is_labelled(self) -> bool:
        return self.mentions[0].label is not None


def _stand_together(scan: Scan, above: Mention, below: Mention) -> bool:
    """On one page, with at most a short title between them."""
    between = range(above.next_line, below.line)
    same_page = scan.lines[above.line].page == scan.lines[below.line].page
    return (
        same_page
        and len(between) <= 1
        and all(scan.headings[line] or ends_in_points(scan.lines[line].text) for line in between)
    )


def runs_of(scan: Scan, mentions: Iterable[Mention]) -> list[list[Mention]]:
    """Mentions that stand one under another."""
    runs: list[list[Mention]] = []
    for mention in sorted(mentions, key=lambda mention: (mention.line, mention.column)):
        if runs and _stand_together(scan, runs[-1][-1], mention):
            runs[-1].append(mention)
        else:
            runs.append([mention])
    return runs


def passages_of(scan: Scan) -> list[Passage]:
    """In the booklet's order. A label that no neighbour bears out goes back into its name."""
    labelled = []
    for chain in _chains(_in_label_order(scan)):
        if _counts_along(chain):
            chain = _without_group_titles(chain)
            labelled.append(
                Passage(chain, len(chain) > 1 and 2 * len(runs_of(scan, chain)) <= len(chain) + 1)
            )
        else:
            _take_labels_back(chain)
    unlabelled = _unlabelled(scan, [m for m in scan.mentions if m.label is None and m.worth is not None])
    return sorted([*labelled, *unlabelled], key=lambda passage: min(m.line for m in passage.mentions))


# Labelled passages


def label_of(mention: Mention) -> Label:
    assert mention.label
    return mention.label


def _steps(mentions: list[Mention]) -> int:
    return sum(label_of(later).follows(label_of(earlier)) for earlier, later in pairwise(mentions))


def _in_label_order(scan: Scan) -> list[Mention]:
    """Columns and pages of four puzzles are not read in the order of their lines, and their labels say how."""
    mentions = [mention for mention in scan.mentions if mention.label]
    run_of = {mention: at for at, run in enumerate(runs_of(scan, mentions)) for mention in run}
    groupings: list[Callable[[Mention], object]] = [
        run_of.__getitem__,
        lambda mention: (scan.lines[mention.line].page, mention.worth is None),
        lambda mention: scan.lines[mention.line].page,
    ]
    for grouping in groupings:
        places = defaultdict(list)
        for place, mention in enumerate(mentions):
            places[grouping(mention)].append(place)
        for group in places.values():
            written = [mentions[place] for place in group]
            ordered = sorted(written, key=lambda mention: label_of(mention).first)
            distinct = len({label_of(mention).first for mention in written}) == len(written)
            if distinct and _steps(ordered) > _steps(written):
                for place, mention in zip(group, ordered, strict=True):
                    mentions[place] = mention
    return mentions


def _chains(mentions: list[Mention]) -> list[list[Mention]]:
    """Each mention continues the chain that it fits best, or the latest of those. So numbered rules under a
    heading make a chain of their own."""
    chains: list[list[Mention]] = []
    for mention in mentions:
        fits = [(_fit(chain, mention), at) for at, chain in enumerate(chains) if at >= len(chains) - 30]
        fit, at = max(fits, default=(0, 0))
        chain = chains.pop(at) if fit else []
        if chain and label_of(chain[-1]).first == label_of(mention).first:
            chain[-1] = chain[-1] if chain[-1].worth else mention
        else:
            chain.append(mention)
        chains.append(chain)
    return chains


def _fit(chain: list[Mention], mention: Mention) -> float:
    """From 0, for not at all."""
    last, before, label = chain[-1], label_of(chain[-1]), label_of(mention)
    alike = (last.worth is None) == (mention.worth is None)
    if label.text[0].isdigit() != before.text[0].isdigit():
        return 0
    if label.text == before.text:
        repeated = name_key(last.name) == name_key(mention.name) and last.points in (0, mention.points)
        return (
            3.5 if repeated and len(chain) > 1 else 0
        )  # the heading again, above its grid or on its next page
    if mention.worth is None and not label.certain and before.certain:
        return 0
    if label.follows(before) or _opens_a_new_series(chain, label):
        # Headings have names, and the captions of their grids do not.
        return (4 if alike else 2) + (last.nameless == mention.nameless)
    skips = (
        label.first[:-1] == before.last[:-1] and 0 < label.first[-1] - before.last[-1] <= 1 + _MOST_SKIPPED
    )
    return int(
        skips and label.certain == before.certain and (mention.worth is not None or (alike and label.certain))
    )


def _opens_a_new_series(chain: list[Mention], label: Label) -> bool:
    """As P1 may follow S5."""
    series = {label_of(mention).first[:-1] for mention in chain}
    return (
        label.text[0].isalpha()
        and label.first[-1] == 1
        and len(label.first) > 1
        and label.first[:-1] not in series
        and () not in series
    )


def _counts_along(chain: list[Mention]) -> bool:
    first = label_of(chain[0])
    if len(chain) == 1:
        return chain[0].worth is not None and (
            first.certain or (len(first.first) > 1 and not first.text[-1].isalpha())
        )
    return first.certain or _steps(chain) >= (1 if first.opens_a_list or len(first.first) > 1 else 2)


def _take_labels_back(chain: list[Mention]) -> None:
    for mention in chain:
        mention.name, mention.label = label_of(mention).as_name + mention.name, None


def _without_group_titles(chain: list[Mention]) -> list[Mention]:
    """ "2. Dials" above 2.1 and 2.2 is their title, whether or not it gives their sum."""
    kept = []
    for at, mention in enumerate(chain):
        inside = [later for later in chain[at + 1 : at + 30] if label_of(later).is_within(label_of(mention))]
        if not inside or mention.points not in (0, sum_of(inside)):
            kept.append(mention)
    return kept


# Passages without labels


def _unlabelled(scan: Scan, mentions: list[Mention]) -> list[Passage]:
    """A bare figure counts as points only in a list, or where the text is little else."""
    short_text = 2 * len(mentions) >= len(scan.lines) - len(scan.totals) - sum(m.more_lines for m in mentions)
    passages: list[Passage] = []
    for run in (piece for whole in runs_of(scan, mentions) for piece in _up_to_repeat(whole, mentions)):
        if len(run) > 2 or (len(run) == 2 and (short_text or all(mention.is_sure for mention in run))):
            passages += _with_edges_apart(scan, run)
        elif kept := [m for m in run if short_text or (m.is_sure and not m.doubtful)]:
            if passages and not passages[-1].compact:
                passages[-1].mentions += kept
            else:
                passages.append(Passage(kept, compact=False))
    return passages


def _up_to_repeat(run: list[Mention], everything: list[Mention]) -> list[list[Mention]]:
    """A cover ends where the same puzzles begin again, even with no line between."""
    onwards = [(name_key(m.name), m.points) for m in everything[everything.index(run[0]) :]]
    for at in range(2, len(run)):
        length = min(at, 4)
        if onwards[at : at + length] == onwards[:length] and len(set(onwards[:length])) > 1:
            return [run[:at], run[at:]]
    return [run]


def _with_edges_apart(scan: Scan, run: list[Mention]) -> list[Passage]:
    """A title or a footer may look like the first or last puzzle, so what differs there is a passage of its own."""
    gaps = [
        below.line > above.next_line or (below.line > above.line and scan.lines[below.line].set_apart)
        for above, below in pairwise(run)
    ]
    closely_set = len(run) > 3 and 3 * sum(gaps[1:-1]) < len(gaps[1:-1])
    with_unit = sum(mention.is_sure and not (mention.worth and mention.worth.parts) for mention in run)
    detached = {run[at] for at in (0, -1) if closely_set and gaps[at]}
    if len(run) > 4 and 2 * run[0].points == sum_of(run):
        detached.add(run[0])  # the round's title with its total, perhaps

    def differs(mention: Mention) -> bool:
        return mention.doubtful or (mention.is_bare and (mention in detached or 2 * with_unit > len(run) > 2))

    inner = [at for at, mention in enumerate(run) if not differs(mention)] or [0, len(run) - 1]
    for at, mention in enumerate(run):
        mention.doubtful = not inner[0] <= at <= inner[-1]
    pieces = groupby(run, lambda mention: mention if mention.doubtful or mention in detached else None)
    return [Passage(sorted(piece, key=lambda m: m.column), compact=True) for _, piece in pieces]
