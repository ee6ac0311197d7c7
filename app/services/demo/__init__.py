"""The sample event. Every person, puzzle list and score in it is invented."""

import random
from dataclasses import replace
from pathlib import Path

from ...domain import limits
from ...domain.event import Event
from ...domain.places import Place
from ...domain.refusal import Refusal
from ...domain.rules import Rules
from ...language import current_language, tr, translatable
from ..desk import Desk
from ..solutions import with_solutions
from ..station import Station
from .desk_work import with_desk_work
from .papers import BEING_MARKED, invented_papers
from .people import in_teams_and_categories, invented_people
from .rounds import invented_rounds

COMPETITORS = 130
SEED = 24


def demo_event(competitors: int = COMPETITORS, seed: int = SEED, *, finished: bool = False) -> Event:
    """The set-up and the papers."""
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
    event = event.with_papers(invented_papers(event, chance, finished=finished))
    return event.with_competitors(in_teams_and_categories(list(event.roster), chance))


def create_sample(
    place: Place,
    station: Station,
    competitors: int = COMPETITORS,
    seed: int = SEED,
    *,
    finished: bool = False,
) -> Desk:
    """That event, with a night's desk work, and solutions for the round that is being marked."""
    from .grids import invented_solutions  # late, since it needs the PDF libraries

    event = with_desk_work(demo_event(competitors, seed, finished=finished), finished=finished)
    round_ = event.rounds[BEING_MARKED]
    solutions, pictures = invented_solutions(round_, seed)
    return Desk.create(place, event.with_round(with_solutions(round_, solutions)), station, pictures)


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
    return Desk.open(path, station) if path.exists() else create_sample(path, station)
