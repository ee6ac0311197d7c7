"""An event's results, for a command that changes nothing."""

from pathlib import Path

from ..domain.places import Place
from ..models.whole_file import read_if_plain
from ..scoring.results import Results


def read_results(place: Place) -> Results:
    if isinstance(place, Path) and (event := read_if_plain(place)):
        return Results(event)
    from ..models.databases.opening import open_untouched
    from .desk import Desk
    from .station import Station

    # Not upgraded: it may be on a locked stick, or still in use on a laptop with the earlier release.
    with open_untouched(place) as database:
        return Desk(database, Station()).results
