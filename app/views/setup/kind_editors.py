"""The form for each kind of puzzle. A new kind needs one `KindEditor`, decorated with `register_editor`."""

from collections import Counter
from typing import Any, ClassVar, Generic, TypeVar

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from ...domain import marks
from ...domain.kinds import AnswerKey, Incomplete, Items, Judged, Kind, Ranked, ShareOfBest, Whole
from ...domain.points import ONE, points_list_text
from ...domain.refusal import Refusal
from ...domain.rounds import Part, Puzzle
from ...domain.text import tidy
from ...language import tr, tr_context, translatable
from ..widgets.basic import Choices, Label, field, tick_box
from .fields import (
    by_label,
    count_in,
    optional_points_in,
    points_in,
    points_list_in,
    points_text,
)

KEY_SEPARATOR = " | "

_Kind = TypeVar("_Kind", bound=Kind)
_Box = TypeVar("_Box", bound=QWidget)


def answers_in(box: QLineEdit) -> tuple[str, ...]:
    return tuple(filter(None, map(tidy, box.text().split(KEY_SEPARATOR.strip()))))


class PuzzleEditor(QWidget):
    """The part of the puzzle form that says how the puzzle is scored."""

    title: ClassVar[str]  # translatable: its line under "Scored as"

    def load(self, puzzle: Puzzle) -> bool:
        """Show this puzzle, and say so, if it is one for this editor."""
        raise NotImplementedError

    def parts(self, old: Puzzle | None) -> tuple[Part, ...]:
        raise NotImplementedError


class KindEditor(PuzzleEditor, Generic[_Kind]):
    """Edits a puzzle that has one part, of the kind `kind_class`.

    A subclass sets `kind_class` and `title`, adds its boxes in `__init__`, and fills and reads them in `show_kind`
    and `kind`.
    """

    kind_class: ClassVar[type[Kind]]

    def __init__(self) -> None:
        super().__init__()
        self._boxes: dict[str, QWidget] = {}
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)

    def add_box(self, term: str, box: _Box) -> _Box:
        """`term` is the field of the kind that the box sets. If the kind refuses it, the form gives the box's label."""
        self._boxes[term] = box
        self._form.addRow(box.accessibleName(), box)
        return box

    def add_field(self, term: str, label: str, hint: str = "") -> QLineEdit:
        return self.add_box(term, field(label, hint=hint))

    def show_kind(self, kind: _Kind) -> None:
        raise NotImplementedError

    def kind(self) -> _Kind:
        """From the boxes, or else a Refusal."""
        raise NotImplementedError

    def show_incomplete(self, understood: Incomplete) -> bool:
        """Show what was understood of an unclear puzzle, and say so, if that points to this kind."""
        return False

    def load(self, puzzle: Puzzle) -> bool:
        if puzzle.incomplete:
            return self.show_incomplete(puzzle.incomplete)
        kind: Any = puzzle.parts[0].kind
        if len(puzzle.parts) > 1 or kind.code != self.kind_class.code:
            return False
        self.show_kind(kind)
        return True

    def parts(self, old: Puzzle | None) -> tuple[Part, ...]:
        with by_label(**self._boxes):
            kind = self.kind()
        return (old.parts[0].with_kind(kind) if old and len(old.parts) == 1 else Part(kind),)


# By the code of the kind, in the order in which the form offers them.
EDITORS: dict[str, type[KindEditor[Any]]] = {}
_EditorClass = TypeVar("_EditorClass", bound=type[KindEditor[Any]])


def register_editor(editor: _EditorClass) -> _EditorClass:
    EDITORS[editor.kind_class.code] = editor
    return editor


@register_editor
class WholeEditor(KindEditor[Whole]):
    kind_class = Whole
    title = translatable("Right or wrong")

    def __init__(self) -> None:
        super().__init__()
        self.points = self.add_field("points", tr("Points"))

    def show_kind(self, kind: Whole) -> None:
        self.points.setText(points_text(kind.points))

    def kind(self) -> Whole:
        return Whole(points_in(self.points))


@register_editor
class ItemsEditor(KindEditor[Items]):
    kind_class = Items
    title = translatable("Items: points for each one found")

    def __init__(self) -> None:
        super().__init__()
        self.items = self.add_field("items", tr("Items"), tr("How many there are to find"))
        self.each = self.add_field("each", tr("Points for each"))
        self.all = self.add_field("all", tr("Points for all"), tr("Only if finding all is worth more"))
        self.miss = self.add_field("miss", tr("Cost of a miss"), tr("Only if a missed item costs points"))

    def show_kind(self, kind: Items) -> None:
        self.items.setText(str(kind.items))
        self.each.setText(points_text(kind.each))
        self.all.setText(points_text(kind.all))
        self.miss.setText(points_text(-kind.miss or None))

    def show_incomplete(self, understood: Incomplete) -> bool:
        self.each.setText(points_text(understood.each))
        return understood.each is not None

    def kind(self) -> Items:
        miss = -abs(optional_points_in(self.miss) or 0)
        return Items(count_in(self.items), points_in(self.each), optional_points_in(self.all), miss)


def _best_value_box() -> Choices:
    return Choices(
        tr("Best value"), [(tr("Choose"), ""), (tr("The lowest"), "lowest"), (tr("The highest"), "highest")]
    )


def _best_value_in(box: Choices) -> str:
    if not box.currentData():
        raise Refusal(tr("Choose whether the lowest or the highest value is best."))
    return str(box.currentData())


@register_editor
class RankedEditor(KindEditor[Ranked]):
    kind_class = Ranked
    title = translatable("Ranked: awards for the best values")

    def __init__(self) -> None:
        super().__init__()
        example = points_list_text(award * ONE for award in (14, 11, 8, 5, 2))
        self.awards = self.add_field(
            "awards", tr_context("the points for each place of a ranked puzzle", "Awards"), example
        )
        self.best = self.add_box("best", _best_value_box())
        ties = [(tr("The next value gets the next award"), "next"), (tr("Tied places use up awards"), "skip")]
        self.ties = self.add_box("ties", Choices(tr("After a tie"), ties))
        self.allow_zero = self.add_box("allow_zero", tick_box(tr("0 is a real value, not a wrong answer")))

    def show_kind(self, kind: Ranked) -> None:
        self.awards.setText(points_list_text(kind.awards))
        self.best.setCurrentIndex(self.best.findData(kind.best))
        self.ties.setCurrentIndex(self.ties.findData(kind.ties))
        self.allow_zero.setChecked(kind.allow_zero)

    def show_incomplete(self, understood: Incomplete) -> bool:
        self.awards.setText(points_list_text(understood.awards))
        return bool(understood.awards)

    def kind(self) -> Ranked:
        awards = points_list_in(self.awards)
        return Ranked(awards, _best_value_in(self.best), self.ties.currentData(), self.allow_zero.isChecked())


@register_editor
class AnswerKeyEditor(KindEditor[AnswerKey]):
    kind_class = AnswerKey
    title = translatable("With an answer key")

    def __init__(self) -> None:
        super().__init__()
        self.points = self.add_field("points", tr("Points"))
        self.answers = self.add_field(
            "answers", tr("Answer key"), tr("Put | between several accepted answers")
        )

    def show_kind(self, kind: AnswerKey) -> None:
        self.points.setText(points_text(kind.points))
        self.answers.setText(KEY_SEPARATOR.join(kind.answers))

    def kind(self) -> AnswerKey:
        return AnswerKey(points_in(self.points), answers_in(self.answers))


@register_editor
class JudgedEditor(KindEditor[Judged]):
    kind_class = Judged
    title = translatable("Judged: any points up to a maximum")

    def __init__(self) -> None:
        super().__init__()
        self.up_to = self.add_field("up_to", tr_context("most points", "Up to"))

    def show_kind(self, kind: Judged) -> None:
        self.up_to.setText(points_text(kind.up_to))

    def kind(self) -> Judged:
        return Judged(points_in(self.up_to))


@register_editor
class ShareOfBestEditor(KindEditor[ShareOfBest]):
    kind_class = ShareOfBest
    title = translatable("A share of the best value")

    def __init__(self) -> None:
        super().__init__()
        self.share_of = self.add_field("share_of", tr("Points for the best"))
        self.best = self.add_box("best", _best_value_box())
        self.example = Label(tone="quiet", wrap=True)
        self._form.addRow(self.example)
        self.share_of.textChanged.connect(self._show_example)
        self.best.currentIndexChanged.connect(self._show_example)

    def _show_example(self) -> None:
        values = [marks.value(each * ONE) for each in (60, 50, 40)]
        try:
            prices = self.kind().price(Counter(values))
        except Refusal:
            self.example.clear()
        else:
            points = points_list_text(prices[each] for each in values)
            self.example.setText(
                tr("In a field with the values 60, 50 and 40, they earn {points}.", points=points)
            )

    def show_kind(self, kind: ShareOfBest) -> None:
        self.share_of.setText(points_text(kind.share_of))
        self.best.setCurrentIndex(self.best.findData(kind.best))

    def kind(self) -> ShareOfBest:
        return ShareOfBest(points_in(self.share_of), _best_value_in(self.best))
