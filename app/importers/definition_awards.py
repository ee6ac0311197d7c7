"""The awards of an event definition."""

from collections.abc import Sequence
from typing import Any

from ..domain.awards import Award, AwardFor
from ..domain.refusal import Refusal, at, not_one_of
from ..domain.rounds import Round
from ..language import tr
from .toml_table import Reader, check_keys, read_section, text, whole_number

_READERS: dict[str, Reader[Any]] = {
    **dict.fromkeys(("for", "name", "sponsor", "category", "country"), text),
    **dict.fromkeys(("places", "round"), whole_number),
}
# The key that says among whom, for the kinds of award that have one.
_AMONG = {AwardFor.CATEGORY: "category", AwardFor.COUNTRY: "country", AwardFor.ROUND: "round"}


def _round_id(position: int, rounds: Sequence[Round]) -> str:
    if not 1 <= position <= len(rounds):
        with at("round"):
            raise Refusal(
                tr("it cannot be {value}. Use {least} to {most}.", value=position, least=1, most=len(rounds))
            )
    return rounds[position - 1].id


def read_award(section: object, rounds: Sequence[Round]) -> Award:
    found = read_section(section, _READERS, required=["for"])
    if found["for"] not in list(AwardFor):
        raise not_one_of("for", found["for"], *AwardFor)
    given_for = AwardFor(found["for"])
    among_key = _AMONG.get(given_for, "")
    among = (
        _round_id(found["round"], rounds)
        if among_key == "round" and "round" in found
        else found.get(among_key, "")
    )
    award = Award(
        given_for, among, **{key: found[key] for key in ("places", "name", "sponsor") if key in found}
    )
    its_kind = f'for = "{given_for}"'
    with at(tr("beside {key}", key=its_kind)):
        check_keys(
            found,
            list(filter(None, ["for", "name", "sponsor", among_key, "places" if award.has_places else ""])),
        )
    return award
