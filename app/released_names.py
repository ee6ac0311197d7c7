"""The Python names of earlier releases that have since moved, so that scripts written against a release keep working.

Nothing in Tallyroom itself uses them. `install` adds them as modules are imported; see docs/scripting.md.
"""

import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

# By old path, under this package. Every name of the new module is found under the old path too.
MOVED_MODULES = {
    "domain.documents": "services.document_kinds",
    "importers.headers": "importers.tables.column_roles",
    "importers.marks": "importers.papers.marks",
    "importers.roster": "importers.competitors.roster",
    "importers.scores": "importers.papers.scores",
    "importers.table": "importers.tables.reader",
    "reports.drawing.keepsakes": "reports.drawing.certificates",
    "review.sheets": "review.printouts",
    "review.spoilers": "services.spoilers",
    "review.working": "review.explain_rank",
    "services.words": "services.change_text",
}

# By the module's present path and the old name: the new name in that module, or "module:name" for one elsewhere.
RENAMED = {
    "domain.refusal": {"counted": "released_names:counted"},
    "domain.text": {"dotted": "join_with_dots"},
    "importers.tables.column_roles": {"Purpose": "ImportPurpose"},
    "importers.tables.reader": {"Table": "ImportedTable"},
    "reports.drawing.canvas": {"Leaf": "Page"},
    "reports.drawing.certificates": {"certificate_leaves": "certificate_pages", "cover_leaf": "cover_page"},
    "reports.drawing.charts": {"chart_leaves": "chart_pages"},
    "reports.drawing.labels": {"card_leaves": "card_pages", "sticker_leaves": "sticker_pages"},
    "reports.drawing.marking_sheets": {"sheet_leaves": "marking_sheet_pages"},
    "reports.drawing.slides": {"slide_leaves": "slide_pages"},
    "reports.drawing.slips": {"slip_leaves": "slip_pages"},
    "reports.history": {"Line": "HistoryLine"},
    "reports.pdf.document": {"as_pdf": "released_names:as_pdf"},
    "reports.pdf.tables": {"table_leaves": "table_pages"},
    "scoring.tie_breaks": {"deciders": "released_names:deciders"},
    "services.conflicts": {"Outcome": "EffectOfChoices"},
    "services.desk": {"rehearse": "services.rehearsal:rehearse"},
    "services.watch": {"Lookout": "ChangeWatcher"},
}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def as_pdf(title: str, leaves: Sequence[Any], made: str) -> Any:
    return _module("reports.pdf.document").pdf_of(title, leaves, made)


def deciders(keys: Mapping[str, Any], tie_breaks: Sequence[str]) -> dict[str, str]:
    deciding = _module("scoring.tie_breaks").deciding_tie_breaks(keys, tie_breaks)
    return {who: _module("domain.rules").tie_break_name(key) for who, key in deciding.items()}


def _module(path: str) -> ModuleType:
    return import_module(f"{__package__}.{path}")


def _add_old_names(module: ModuleType, path: str) -> None:
    """As the module's `__getattr__`, which Python asks only for names that the module lacks."""

    def find(name: str) -> Any:
        if path in MOVED_MODULES and not name.startswith("__"):
            return getattr(_module(MOVED_MODULES[path]), name)
        if name not in RENAMED.get(path, ()):
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        elsewhere, _, new_name = RENAMED[path][name].rpartition(":")
        return getattr(_module(elsewhere or path), new_name)

    vars(module)["__getattr__"] = find


class _OldNames:
    """An import hook. It makes an empty module for an old path, and leaves the loading of the others to Python."""

    def __init__(self, path: str = "", loader: Any = None) -> None:
        self._path, self._loader = path, loader

    def find_spec(
        self, name: str, folders: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        path = name.removeprefix(f"{__package__}.") if name.startswith(f"{__package__}.") else ""
        if path in MOVED_MODULES:
            return ModuleSpec(name, _OldNames(path))  # type: ignore[arg-type]
        spec = PathFinder.find_spec(name, folders) if path in RENAMED else None
        if spec:
            spec.loader = _OldNames(path, spec.loader)  # type: ignore[assignment]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if self._loader:
            self._loader.exec_module(module)
        _add_old_names(module, self._path)


def install() -> None:
    sys.meta_path.insert(0, _OldNames())
