"""Identities are UUIDs. Names, numbers and positions are only labels."""

import uuid


def new_id() -> str:
    return str(uuid.uuid4())


def paper_id(round_id: str, entrant_id: str) -> str:
    """Derived, so that two laptops entering one booklet make the same paper."""
    return str(uuid.uuid5(uuid.UUID(round_id), entrant_id))


def team_id(name: str) -> str:
    """A team is whoever shares its name, so every laptop derives the same one."""
    return str(uuid.uuid5(uuid.NAMESPACE_OID, f"team {name.casefold()}"))
