"""A list's sum against the total that its booklet states."""

from ...domain.points import show_points
from ...domain.rounds import Round
from ..widgets.basic import Label


class SumLine(Label):
    def __init__(self) -> None:
        super().__init__(bold=True, wrap=True)

    def show_round(self, round_: Round) -> None:
        figures = {"sum": show_points(round_.listed_total), "stated": show_points(round_.stated_total or 0)}
        unclear = sum(bool(puzzle.incomplete) for puzzle in round_.puzzles)
        if round_.sum_warning or unclear:
            text = round_.sum_warning or self.tr("The puzzles add up to {sum}.").format(**figures)
            to_do = " " + self.tr("Puzzles to complete: {n}.").format(n=unclear) if unclear else ""
            self.say(f"⚠ {text}{to_do}", "warning")
        elif round_.stated_total is None:
            self.say(self.tr("The puzzles add up to {sum}. No total is stated.").format(**figures), "quiet")
        elif round_.puzzles:
            self.say(self.tr("✓ The puzzles add up to {sum}, the stated total.").format(**figures), "good")
        else:
            self.say(self.tr("The stated total is {stated}.").format(**figures), "quiet")
