"""The methods of going through a pile, which the screen calls ways of marking."""

from enum import StrEnum

from ..domain.rounds import Round
from ..language import tr, translatable


class MarkingMethod(StrEnum):
    PAPERS = "papers"
    GRID = "grid"
    PUZZLE = "puzzle"
    BY_EYE = "by eye"
    BLIND = "blind"

    @property
    def is_check(self) -> bool:
        return self in (MarkingMethod.BY_EYE, MarkingMethod.BLIND)

    @property
    def shows_scores(self) -> bool:
        return self is not MarkingMethod.BLIND

    @property
    def in_words(self) -> str:
        return tr(_NAMES_AND_USES[self][0])

    @property
    def use(self) -> str:
        return tr(_NAMES_AND_USES[self][1])


_NAMES_AND_USES = {
    MarkingMethod.PAPERS: (translatable("Paper by paper"), translatable("the usual way")),
    MarkingMethod.GRID: (translatable("Grid"), translatable("the whole round, like a spreadsheet")),
    MarkingMethod.PUZZLE: (translatable("One puzzle"), translatable("across the whole pile")),
    MarkingMethod.BY_EYE: (translatable("Second check by eye"), translatable("compare and confirm")),
    MarkingMethod.BLIND: (translatable("Second check, blind"), translatable("key each paper again")),
}


def methods_for(round_: Round) -> list[MarkingMethod]:
    return [method for method in MarkingMethod if round_.parts or method is not MarkingMethod.PUZZLE]
