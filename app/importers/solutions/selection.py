"""Which picture each mark is to get, as a person corrects it in the preview."""

from dataclasses import replace

from ...domain.refusal import listed
from ...domain.rounds import ListedPart, Round
from ...domain.solutions import Box, Solution, fingerprint
from ...language import tr, tr_count
from ..pdf.pictures import cut_pictures
from .figures import Figure
from .reading import SolutionBooklet

# A figure of the booklet, a pasted PNG, or a solution that the event has already.
Pick = Figure | bytes | Solution


class Selection:
    """`picks` has one for each of the round's marks, and None where that is to have no picture."""

    def __init__(self, round_: Round, booklet: SolutionBooklet | None = None) -> None:
        self.round, self.booklet = round_, booklet
        self.figures = list(booklet.figures) if booklet else []
        matched = booklet.matched if booklet else {}
        self.picks: list[Pick | None] = [
            matched.get(part.key) or (round_.solutions[part.key] if part.picture else None)
            for part in round_.parts
        ]

    @property
    def without_a_picture(self) -> list[ListedPart]:
        return [part for part, pick in zip(self.round.parts, self.picks, strict=True) if pick is None]

    @property
    def warnings(self) -> list[str]:
        found = []
        if missing := self.without_a_picture:
            found.append(
                tr("These marks have no picture: {parts}.", parts=listed(list(map(str, missing)), 30))
            )
        if unused := [figure for figure in self.figures if figure.is_ruled and figure not in self.picks]:
            pages = listed([str(page) for page in sorted({figure.page for figure in unused})], 10)
            found.append(
                tr_count(
                    "{n} grid was left over, on page {pages}. See that each mark has its own.",
                    "{n} grids were left over, on page {pages}. See that each mark has its own.",
                    len(unused),
                    pages=pages,
                )
            )
        return found

    def give(self, figure: Figure, position: int) -> None:
        """The mark that had it gets this one's picture in exchange."""
        if figure in self.picks:
            self.picks[self.picks.index(figure)] = self.picks[position]
        self.picks[position] = figure

    def draw(self, page: int, box: Box, position: int) -> None:
        self.figures.append(Figure(page, box))
        self.picks[position] = self.figures[-1]

    def adjust(self, figure: Figure, box: Box) -> None:
        adjusted = self.figures[self.figures.index(figure)] = replace(figure, box=box)
        self.picks = [adjusted if pick == figure else pick for pick in self.picks]

    def skip(self, position: int) -> None:
        """This picture is no solution: each later mark's moves up, and the last takes the booklet's next."""
        later = [at for at in range(position, len(self.picks)) if isinstance(self.picks[at], Figure)]
        last = max((at for at, figure in enumerate(self.figures) if figure in self.picks), default=-1)
        following = next(iter(self.figures[last + 1 :]), None)
        pictures = [*(self.picks[at] for at in later[1:]), following]
        for at, picture in zip(later, pictures, strict=False):
            self.picks[at] = picture

    def pass_on(self, position: int) -> None:
        """This mark has no picture in the booklet: its own and the later ones move down, as far as the first gap."""
        gap = next(
            (at for at in range(position, len(self.picks)) if self.picks[at] is None), len(self.picks) - 1
        )
        self.picks[position : gap + 1] = [None, *self.picks[position:gap]]

    def cut_out(self) -> tuple[dict[str, Solution | None], dict[str, bytes]]:
        """The solution for each mark by its key, and the new pictures by their identity. This takes a moment."""
        contents: dict[Pick, bytes] = {pick: pick for pick in self.picks if isinstance(pick, bytes)}
        contents |= self._figures_cut_out()
        solutions = {
            part.key: self._solution(pick, contents)
            for part, pick in zip(self.round.parts, self.picks, strict=True)
        }
        return solutions, {fingerprint(content): content for content in contents.values()}

    def _figures_cut_out(self) -> dict[Pick, bytes]:
        if self.booklet is None:
            return {}
        by_page: dict[int, list[Figure]] = {}
        for figure in (pick for pick in self.picks if isinstance(pick, Figure)):
            by_page.setdefault(figure.page, []).append(figure)
        boxes = {page: [figure.box for figure in figures] for page, figures in by_page.items()}
        cut = cut_pictures(self.booklet.content, self.booklet.password, boxes)
        return {figure: png for page in cut for figure, png in zip(by_page[page], cut[page], strict=True)}

    def _solution(self, pick: Pick | None, contents: dict[Pick, bytes]) -> Solution | None:
        if pick is None or isinstance(pick, Solution):
            return pick
        if isinstance(pick, Figure) and self.booklet:
            return Solution(fingerprint(contents[pick]), self.booklet.fingerprint, pick.page, pick.box)
        return Solution(fingerprint(contents[pick]))
