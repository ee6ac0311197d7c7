"""Writing a file so that it is either whole or as it was."""

import os
import uuid
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from ..domain.refusal import StorageTrouble
from ..language import tr
from ..models.disk import check_file_name, move_over


def write_whole(path: Path, content: bytes, *, durable: bool = False) -> None:
    """`durable` waits for the disk, as a stick that may be pulled needs."""
    check_file_name(path)
    unfinished = path.parent / f".{uuid.uuid4().hex[:12]}.unfinished"
    try:
        with unfinished.open("wb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        move_over(unfinished, path)
    except OSError as error:
        with suppress(OSError):
            unfinished.unlink()
        raise StorageTrouble(
            tr(
                "{file} could not be written ({why}). "
                "If it is open in another program, close it there; otherwise choose another folder.",
                file=path,
                why=error.strerror,
            )
        ) from error


def unused_name(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in chain([path], numbered) if not each.exists())
