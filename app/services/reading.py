"""An event's results, for a command that changes nothing."""

from pathlib import Path

from ..domain.places import Place
from ..models.whole_file import read_if_plain
from ..scoring.results import Results


def read_results(place: Place) -> Results:
    if isinstance(place, Path) and (event := read_if_plain(place)):
        return Results(event)
    from .desk import Desk
    from .station import Station

    with Desk.open(place, Station()) as desk:
        return desk.results
