"""The words for each stored phrase, by its code.

The codes and the names of their values are part of the file format: add to them, and never rename or remove one.
"""

from collections.abc import Callable
from functools import partial

from ..language import tr, tr_count, translatable
from .points import local_points
from .refusal import listed_with_more, quoted
from .text import join_with_dots


def _team(name: str) -> str:
    """ "Team Red", but never "Team Team Red"."""
    has_the_word = {"team", tr("Team").casefold()} & set(name.casefold().split())
    return name if has_the_word or not name else tr("Team {name}", name=name)


# Each field of a message is filled with the value of the same name.
_MESSAGES = {
    # People, papers and rounds
    "competitor": translatable("No. {number} {name}"),
    "removed-competitor": translatable("a removed competitor"),
    "removed-round": translatable("a removed round"),
    "in-round": translatable("{what}, {round}"),
    # What a command was about
    "rules": translatable("the rules"),
    "language": translatable("the language of the documents"),
    "ceremony": translatable("the ceremony"),
    "nobody": translatable("none"),
    "pair": translatable("{one} and {other}"),
    "merged-into": translatable("{double} into {kept}"),
    "renamed": translatable("{old} to {new}"),
    "paper-given-to": translatable("{paper}, to {competitor}"),
    "break-removed": translatable("remove {name}"),
    "timetable-moved": translatable("move {time} and later"),
    "rescued": translatable("what was newer than the backup of {place}"),
    "pasted-text": translatable("the pasted text"),
    # Printed sheets
    "taken-down": translatable("take down {title}"),
    "standings": translatable("Standings"),
    "team-standings": translatable("Team standings"),
    "best-of-each-country": translatable("Best of each country"),
    "announcer's-list": translatable("Announcer's list"),
    "play-off": translatable("Play-off starts"),
    "official": translatable("Official"),
    "slips": translatable("{round}: slips"),
    "scores-only": translatable("{round}, scores only"),
    "in-category": translatable("{title}: {category}"),
    "after-round": translatable("{title} after {round}"),
    # Why results are no longer final
    "reopens": translatable("This reopens {rounds} ({causes})."),
    "rules-changed": translatable("the rules have changed"),
    "puzzles-changed": translatable("the puzzles or points of {round} have changed"),
    "round-removed": translatable("a round has been removed"),
    "disqualified": translatable("disqualified since: {names}"),
    "no-longer-disqualified": translatable("no longer disqualified: {names}"),
    "play-off-changed": translatable("the play-off order has changed"),
    "official-teams-changed": translatable("a team has become official or unofficial"),
    "best-score-changed": translatable("the best score of {round} went from {old} to {new}"),
    "papers-changed": translatable("papers have changed in {rounds}"),
    "competitors-changed": translatable("the list of competitors has changed"),
    "in-conflict": translatable("laptops disagree about it"),
    "score-changed": translatable("a score has changed"),
    # The effect of a protest
    "score-moved": translatable("Score {old} → {new}"),
    "rank-moved": translatable("rank {old} → {new}"),
    "no-rank-moved": translatable("no rank moved"),
    # Conflicts
    "doubled-puzzles": translatable("Two laptops each added puzzles to {round}: {ones} and {others}"),
    "doubled-rounds": translatable("Two laptops each added these rounds: {names}"),
    "doubled-competitors": translatable("Two laptops each added these competitors: {names}"),
    "doubled-team": translatable("Two laptops each made {team}, of different people"),
    "disagree-on-event": translatable("Laptops disagree on the event's settings"),
    "disagree-on-rounds": translatable("Laptops disagree on the round {name}"),
    "disagree-on-puzzles": translatable("Laptops disagree on the puzzle {name}"),
    "disagree-on-competitors": translatable("Laptops disagree on the competitor {name}"),
    "disagree-on-papers": translatable("Laptops disagree on the paper of {name}"),
    "disagree-on-protests": translatable("Laptops disagree on the protest of {name}"),
    "disagree-on-printouts": translatable("Laptops disagree on a printout"),
    "shared-number": translatable("{names} were both given No. {number}"),
    # Tasks that can be accepted
    "task": translatable("{topic}: {text}"),
    "late-entrant-topic": translatable("Late entrant"),
    "late-entrant": translatable(
        "{who} came after these were finalised, and has no score in them: {rounds}. To enter a paper, reopen its round."
    ),
    "stray-protest-topic": translatable("Protest without a paper"),
    "stray-protest": translatable(
        "{claim} was logged for {paper}. Log it again for the right paper, and accept this."
    ),
    "wrong-sum-topic": translatable("Puzzle list"),
    "wrong-sum": translatable("{round}: The puzzles add up to {listed}, but the stated total is {stated}."),
    "outdated-total-topic": translatable("Total not rescored"),
    "outdated-total": translatable(
        "{paper} was entered as one total before a puzzle's points or key changed. Add it up again."
    ),
    "total-differs-topic": translatable("Total differs"),
    "total-differs": translatable("{paper}: the marks add up to {marks}, the cover says {cover}."),
    "unusual-score-topic": translatable("Unusual score"),
    "unusual-score": translatable("{paper}: {score}, where about {usual} would be usual for them. {guess}"),
    "maybe-swapped": translatable("It may have been swapped with the paper of {who}."),
    "maybe-lost-digit": translatable("A digit may be missing."),
    "maybe-extra-digit": translatable("It may have a digit too many."),
    "two-spellings-topic": translatable("Two spellings"),
    "one-country": translatable("These count apart, and may be one country: {spellings}."),
    "one-team": translatable("These count apart, and may be one team: {spellings}."),
    "one-category": translatable("These count apart, and may be one category: {spellings}."),
    "one-club": translatable("These count apart, and may be one club or school: {spellings}."),
    "other-division-topic": translatable("Another division's round"),
    "other-division": translatable("{paper} does not count: that round is not for their division."),
    "birth-topic": translatable("Category by birth"),
    "birth-unclear": translatable(
        "These are not in {category}, as their birth is unknown or too vague to tell: {people}."
    ),
    "birth-contradicts": translatable("{who} was put into {category}, but was not born within its limits."),
    "last-finalist-tied": translatable(
        "{people} are tied for the last place in the play-off. Set their order, or accept that all of them play."
    ),
    "play-off-to-come": translatable(
        "The finishing order of {people} is not in yet, so their ranks are on points."
    ),
    "errors-topic": translatable("Errors"),
    "errors-though-right": translatable("{paper} loses bonus for errors, although every puzzle is right."),
    "no-errors-though-wrong": translatable(
        "{paper} has no errors, and so the whole bonus, although not all is right."
    ),
    "no-category-topic": translatable("No category"),
    "no-category": translatable("{who} is in no category, although nearly everyone else is."),
    "namesakes-topic": translatable("Same name"),
    "namesakes": translatable("These have one name, and may be one person: {people}."),
    "outside-play-off-topic": translatable("Play-off"),
    "outside-play-off": translatable(
        "{who} is not in the play-off order, but on points stands among those who are."
    ),
    "too-many-rounds-topic": translatable("Too many rounds"),
    "too-few-rounds-topic": translatable("Too few rounds"),
    "too-few-rounds": translatable("{who} sits out too many to solve {each}."),
}

WORDINGS: dict[str, Callable[..., str]] = {
    **{code: partial(tr, message) for code, message in _MESSAGES.items()},
    "team": _team,
    "points": local_points,
    "quoted": lambda text: quoted(text),
    "list": listed_with_more,
    "clauses": lambda clauses: "; ".join(clauses),
    "with-dots": lambda pieces: join_with_dots(*pieces),
    "competitors": lambda n: tr_count("{n} competitor", "{n} competitors", n),
    "papers-moved": lambda n, round: tr_count(
        "{n} paper to {round}", "{n} papers to {round}", n, round=round
    ),
    "other-ranks-moved": lambda n: tr_count("{n} other rank moved", "{n} other ranks moved", n),
    "too-many-rounds": lambda n, **fields: tr_count(
        "{who} has {n} paper, and everyone solves {each}.",
        "{who} has {n} papers, and everyone solves {each}.",
        n,
        **fields,
    ),
    "lost-marks": lambda n, **fields: tr_count(
        "One laptop removed {puzzles} from {round}, and another marked it on {n} paper",
        "One laptop removed {puzzles} from {round}, and another marked it on {n} papers",
        n,
        **fields,
    ),
    "papers-of-removed-round": lambda n: tr_count(
        "{n} paper arrived for a round that was removed", "{n} papers arrived for a round that was removed", n
    ),
    "papers-of-removed-entrant": lambda n: tr_count(
        "{n} paper arrived for someone who is no longer in that round",
        "{n} papers arrived for someone who is no longer in that round",
        n,
    ),
}
