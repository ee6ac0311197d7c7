"""Replacing a set of files in a folder that may also hold other people's: all of them, or none."""

import re
import shutil
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from ..domain.refusal import Refusal, StorageTrouble, listed
from ..language import tr
from ..models.disk import check_file_name, move_over

LIST_OF_FILES = "tallyroom-files.txt"
_WORKING_FOLDER = ".tallyroom-unfinished"
# A line of the list that is anything else is not ours, and might lead out of the folder.
_OWN_NAME = re.compile(r"(?:competitors/)?[a-z0-9-]+\.(?:html|css|js|png)")


def _listed_in(*lists: Path) -> set[str]:
    texts = (each.read_text(encoding="utf-8-sig", errors="replace") for each in lists if each.is_file())
    return {name for text in texts for name in text.split() if _OWN_NAME.fullmatch(name)}


def _list_of(names: Collection[str]) -> bytes:
    return "".join(f"{name}\n" for name in sorted(names)).encode()


def _write_all(folder: Path, files: Mapping[str, bytes]) -> None:
    for parent in {(folder / name).parent for name in files}:
        parent.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """If one cannot be moved, those before it are moved back."""
    done: list[tuple[Path, Path]] = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            move_over(source, target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            with suppress(OSError):
                move_over(target, source)
        raise


def _replace(folder: Path, files: Mapping[str, bytes]) -> None:
    """The new files are written in full before any old one is touched.

    The list is the first to be moved in, and the old list stays in the working folder to the end. So after a power cut
    the two still name every file of ours, and the next run puts all right.
    """
    working = folder / _WORKING_FOLDER
    new, old = working / "new", working / "old"
    own = _listed_in(folder / LIST_OF_FILES, old / LIST_OF_FILES)
    if foreign := [name for name in files if name not in own and (folder / name).exists()]:
        raise Refusal(
            tr(
                "{folder} has files that Tallyroom did not write, and that the site would replace: {files}. "
                "Choose another folder, or move them away.",
                folder=folder,
                files=listed(foreign, 3),
            )
        )
    try:
        _write_all(new, {**files, LIST_OF_FILES: _list_of(files)})
        moves = []
        for name in [LIST_OF_FILES, *files, *sorted(own - files.keys())]:
            moves += [(folder / name, old / name)] if (folder / name).is_file() else []
            moves += [(new / name, folder / name)] if name in files or name == LIST_OF_FILES else []
        _move_all(moves)
    finally:
        shutil.rmtree(working, ignore_errors=True)


def replace_own_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """`files` are by their path within the folder. Those of an earlier call that are not among them are removed."""
    check_file_name(folder)
    try:
        _replace(folder, files)
    except OSError as error:
        raise StorageTrouble(
            tr(
                "The site could not be written to {folder} ({why}), so that is as it was. "
                "Close any of its files that are open, or choose another folder.",
                folder=folder,
                why=error.strerror,
            )
        ) from error
