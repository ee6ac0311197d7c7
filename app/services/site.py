"""Writing the results site."""

from datetime import datetime
from pathlib import Path

from ..domain.refusal import listed
from ..language import speaking, tr
from ..language.dates import date_and_time
from ..reports.site.pages import site_files
from ..scoring.results import Results
from .own_files import replace_own_files
from .spoilers import rounds_to_keep_secret


def write_site(results: Results, folder: Path, now: datetime, language: str = "") -> list[str]:
    """In the event's language unless another is asked for. Returns warnings."""
    secret = rounds_to_keep_secret(results, now)
    with speaking(language or results.event.language):
        files = dict(site_files(results, secret, date_and_time(now)))
    replace_own_files(folder, files)
    held_back = [
        each.name for each in results.event.rounds if each.id in secret and results.rounds[each.id].ranks
    ]
    warning = tr(
        "Some have yet to solve {rounds}, so the site leaves out those puzzles.",
        rounds=listed(held_back, 3),
    )
    return [warning] if held_back else []
