"""Asking the worker about a PDF, page by page, within the limits."""

import json
import re
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from ...domain import limits
from ...domain.refusal import PdfPasswordNeeded, Refusal, quoted
from ...domain.remedies import Remedy, advise
from ...language import local_count, tr, translatable
from . import worker

# A bundle has no Python to run the worker's file with, so it starts itself with this one argument.
WORKER_ARGUMENT = "--pdf-worker"
_PAGE_RANGE = re.compile(r"\s*([0-9]{1,5})\s*(?:[-–]\s*([0-9]{1,5})\s*)?")


class Answer(NamedTuple):
    page: int
    content: Any
    of_pages: int  # how many are being read


def page_numbers(pages: str) -> list[int]:
    """From "3-4" or "1,5-7". None stands for all."""
    numbers: set[int] = set()
    for piece in pages.split(",") if pages.strip() else ():
        found = _PAGE_RANGE.fullmatch(piece)
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 0 < first <= last:
            raise Refusal(tr("{pages} names no pages. Write them as 3, 3-4 or 1,5-7.", pages=quoted(pages)))
        numbers.update(range(first, last + 1))
        limits.check_count(len(numbers), limits.PDF_PAGES, translatable("pages"))
    return sorted(numbers)


def _damaged() -> str:
    return tr("it cannot be read, and may be damaged. Paste its text instead.")


def ask_worker(content: bytes, password: str, wanted: list[int], **task: object) -> Iterator[Answer]:
    command = [WORKER_ARGUMENT] if getattr(sys, "frozen", False) else ["-P", worker.__file__]
    with subprocess.Popen(
        [sys.executable, *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ) as process:
        try:
            assert process.stdin
            with suppress(OSError), process.stdin as request:  # a worker that has ended gives no answer below
                request.write(
                    json.dumps({"password": password, "pages": wanted, **task}).encode() + b"\n" + content
                )
            numbers = _pages_to_read(_answer(process, _damaged()), password, wanted)
            for number in numbers:
                trouble = advise(
                    tr(
                        "page {number} is damaged, or takes too much time or memory to read. "
                        "Paste the list, or pick other pages.",
                        number=number,
                    ),
                    Remedy.PAGES,
                )
                yield Answer(number, _answer(process, trouble), len(numbers))
        finally:
            process.kill()


def _answer(process: "subprocess.Popen[bytes]", trouble: str) -> Any:
    assert process.stdout
    watchdog = threading.Timer(limits.SECONDS_A_PDF_PAGE, process.kill)
    watchdog.start()
    line = process.stdout.readline()
    watchdog.cancel()
    if not line.endswith(b"\n"):
        raise Refusal(trouble)
    return json.loads(line)


def _pages_to_read(opened: dict[str, Any], password: str, wanted: list[int]) -> list[int]:
    if opened.get("error") == "password":
        raise PdfPasswordNeeded(
            advise(
                tr("that is not its password. Give the right one.")
                if password
                else tr("it has a password. Give it."),
                Remedy.PASSWORD,
            )
        )
    if "error" in opened:
        raise Refusal(_damaged())
    count = opened["pages"]
    if wanted and wanted[-1] > count:
        raise Refusal(
            tr("it has no page {page}. Pick pages from 1 to {count}.", page=wanted[-1], count=count)
        )
    if not wanted and count > limits.PDF_PAGES:
        raise Refusal(
            advise(
                tr(
                    "its {count} pages are more than the limit of {limit}. Pick one round's.",
                    count=local_count(count),
                    limit=limits.PDF_PAGES,
                ),
                Remedy.PAGES,
            )
        )
    return wanted or list(range(1, count + 1))
