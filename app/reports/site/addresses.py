"""Each page's place in the site's folder. A link goes on working as long as the number or name behind it stays."""

from collections.abc import Iterable

from ... import search
from ...domain.event import Event

HOME = "index.html"


def _distinct(stems: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Two categories can come to the same letters, and until a conflict is settled two people can share a number."""
    addresses, taken = {}, set()
    for key, stem in stems:
        while stem in taken:
            stem += "-2"
        taken.add(stem)
        addresses[key] = f"{stem}.html"
    return addresses


def competitor_addresses(event: Event) -> dict[str, str]:
    """By identity."""
    return _distinct(
        (who.id, f"competitors/{'-'.join(search.words(who.start_number))}") for who in event.roster
    )


def category_addresses(names: Iterable[str]) -> dict[str, str]:
    return _distinct((name, "-".join(["category", *search.words(name)])[:60]) for name in names)


def round_address(event: Event, round_id: str) -> str:
    return f"round-{event.position(round_id)}.html"
