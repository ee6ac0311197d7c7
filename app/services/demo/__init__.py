"""The sample event. Every person, puzzle list and score in it is invented."""

import random
from dataclasses import replace
from pathlib import Path

from ...domain import limits
from ...domain.event import Event
from ...domain.refusal import Refusal
from ...domain.rules import Rules
from ...language import current_language, tr, translatable
from ..desk import Desk
from ..station import Station
from .papers import invented_papers
from .people import invented_people
from .rounds import invented_rounds

COMPETITORS = 130
SEED = 24


def demo_event(competitors: int = COMPETITORS, seed: int = SEED, *, finished: bool = False) -> Event:
    if competitors < 1:
        raise Refusal(tr("A demo cannot have {count} competitors. Use 1 or more.", count=competitors))
    limits.check_count(competitors, limits.COMPETITORS, translatable("competitors"))
    chance = random.Random(seed)
    event = Event(
        tr("Sample Championship (invented)"),
        tr("All names and scores are made up"),
        Rules(rounds_each=13),
        language=current_language(),
    )
    event = replace(event, rounds=invented_rounds(chance)).with_competitors(
        invented_people(competitors, chance)
    )
    return event.with_papers(invented_papers(event, chance, finished=finished))


def sample_path(station: Station) -> Path:
    """Where the sample goes when no file is named: beside the station's settings, out of the way."""
    try:
        station.folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(
            tr(
                "{folder} cannot be made ({why}). Name a file for the demo.",
                folder=station.folder,
                why=error.strerror,
            )
        ) from error
    return station.folder / "sample.tally"


def open_sample(station: Station) -> Desk:
    """The sample as it was left, or a new one."""
    path = sample_path(station)
    return Desk.open(path, station) if path.exists() else Desk.create(path, demo_event(), station)
