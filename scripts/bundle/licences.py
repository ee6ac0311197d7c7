"""The licences that a bundle must carry: Tallyroom's, Python's, and those of every library in it."""

import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from app.bundled import ROOT

_WORDS_IN_THE_PATH = "licen", "copying", "notice"


def _with_all_they_need(requirements: Iterable[str]) -> Iterator[Distribution]:
    for requirement in map(Requirement, requirements):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            yield (library := distribution(requirement.name))
            yield from _with_all_they_need(library.requires or ())


def _libraries() -> dict[str, Distribution]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + project["optional-dependencies"]["postgresql"]
    return {library.name: library for library in _with_all_they_need(wanted)}


def _pythons_own() -> Path:
    places = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    return next(file for place in places for file in sorted(place.glob("LICENSE*.txt")))


def copy_licences(bundle: Path) -> None:
    shutil.copy(ROOT / "LICENSE", bundle / "LICENSE.txt")
    folder = Path(shutil.copytree(ROOT / "resources/licences", bundle / "licences"))
    shutil.copy(_pythons_own(), folder / "Python.txt")
    for font_licence in ROOT.glob("resources/fonts/LICENSE-*.txt"):
        shutil.copy(font_licence, folder)
    for name, library in _libraries().items():
        for file in library.files or ():
            if file.suffix not in (".py", ".pyc") and any(
                word in str(file).lower() for word in _WORDS_IN_THE_PATH
            ):
                (folder / name).mkdir(exist_ok=True)
                shutil.copy(str(file.locate()), folder / name)
