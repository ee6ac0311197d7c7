"""The check that CI runs on the catalogues."""

import pytest

from scripts import catalogue

SOURCE = 'tr("Hello, {name}", name=1)\ntr_count("{n} paper", "{n} papers", 2)\n'


@pytest.fixture
def hungarian(tmp_path):
    """Gives a function that changes the source or the catalogue, and lists the problems."""
    source, file = tmp_path / "source" / "module.py", tmp_path / "tallyroom.po"
    source.parent.mkdir()
    source.write_text(SOURCE)
    catalogue.update(file, "hu", catalogue.messages_in(source.parent))
    text = file.read_text(encoding="utf-8").replace('{name}"\nmsgstr ""', '{name}"\nmsgstr "Szia, {name}"')
    file.write_text(
        text.replace('msgstr[0] ""', 'msgstr[0] "{n} lap"').replace('msgstr[1] ""', 'msgstr[1] "{n} lap"'),
        encoding="utf-8",
    )
    catalogue.update(file, "hu", catalogue.messages_in(source.parent))

    def problems(old="", new="", code=SOURCE):
        source.write_text(code)
        file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        return list(catalogue.problems(file, catalogue.messages_in(source.parent)))

    return problems


def test_a_complete_catalogue_has_no_problem(hungarian):
    assert hungarian() == []


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"code": SOURCE + 'tr("New")'}, "'New' is missing"),
        ({"code": SOURCE.splitlines()[0]}, "'{n} paper' is no longer used"),
        ({"old": "Szia, {name}", "new": "Szia, {nev}"}, "its translation has ['nev']"),
        ({"old": "Szia, {name}", "new": "Szia, {name"}, "an unmatched brace"),
        ({"old": "Szia, {name}", "new": ""}, "is not translated"),
        ({"old": "Szia", "new": "Helló"}, "tallyroom.mo is out of date"),
    ],
)
def test_each_fault_is_named(hungarian, change, problem):
    assert problem in hungarian(**change)[0]
