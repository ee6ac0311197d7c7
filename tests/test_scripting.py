"""What docs/scripting.md promises."""

import re
from importlib import import_module
from pathlib import Path

import pytest

from app import released_names

from .builders import ROOT, event_of, scores, ticks


def test_the_manuals_example_runs(desks, capsys):
    desks(event_of(ticks(10, 20), people=1)).close()
    (example,) = re.findall("```python(.*?)```", (ROOT / "docs/scripting.md").read_text("utf-8"), re.S)
    exec(example.replace("tallyroom.app", "app"), {})
    assert capsys.readouterr().out.startswith("1 Ada Invented 1.000")
    assert "Ada Invented" in Path("standings.csv").read_text("utf-8")
    assert scores(desks()) == {2: "27.5"}


@pytest.mark.parametrize(("old", "new"), released_names.MOVED_MODULES.items())
def test_a_moved_module_has_all_its_names_at_its_old_path(old, new):
    names = {name: each for name, each in vars(import_module(f"app.{new}")).items() if name[0] != "_"}
    assert {name: getattr(import_module(f"app.{old}"), name) for name in names} == names


@pytest.mark.parametrize(("module", "names"), released_names.RENAMED.items())
def test_a_renamed_function_or_class_is_found_by_its_old_name(module, names):
    assert all(callable(getattr(import_module(f"app.{module}"), name)) for name in names)
    assert not hasattr(import_module(f"app.{module}"), "never_released")


def test_a_name_that_both_moved_and_was_renamed_is_the_same_object():
    from app.importers.table import Table

    from app.importers.tables.reader import ImportedTable

    assert Table is ImportedTable
