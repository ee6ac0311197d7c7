"""A list's sum against the total that its booklet states."""

from ...domain.points import local_points
from ...domain.rounds import Round
from ...language import tr
from ..widgets.basic import Label


class SumLine(Label):
    def __init__(self) -> None:
        super().__init__(bold=True, wrap=True)

    def show_round(self, round_: Round) -> None:
        listed = local_points(round_.listed_total)
        unclear = sum(bool(puzzle.incomplete) for puzzle in round_.puzzles)
        if round_.sum_warning or unclear:
            sentences = [round_.sum_warning or tr("The puzzles add up to {sum}.", sum=listed)]
            if unclear:
                sentences.append(tr("Puzzles to complete: {n}.", n=unclear))
            self.say("⚠ " + " ".join(sentences), "warning")
        elif round_.stated_total is None:
            self.say(tr("The puzzles add up to {sum}. No total is stated.", sum=listed), "quiet")
        elif round_.puzzles:
            self.say(tr("✓ The puzzles add up to {sum}, the stated total.", sum=listed), "good")
        else:
            self.say(tr("The stated total is {stated}.", stated=local_points(round_.stated_total)), "quiet")
