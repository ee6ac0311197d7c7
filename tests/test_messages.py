"""Every message in the source can be found by the catalogue, and is given the fields that it names."""

import ast
from string import Formatter

from app.bundled import ROOT

MESSAGES_AT = {"tr": [0], "translatable": [0], "tr_context": [1], "tr_count": [0, 1]}


def faults(source):
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        name = getattr(call.func, "id", "")
        messages = [call.args[at] for at in MESSAGES_AT.get(name, ())]
        if any(isinstance(each, ast.JoinedStr | ast.BinOp | ast.IfExp) for each in messages):
            yield call.lineno, "the message is computed"
        elif messages and name != "translatable" and all(isinstance(each, ast.Constant) for each in messages):
            named = {
                field
                for each in messages
                for _, field, _, _ in Formatter().parse(each.value)
                if field is not None
            }
            given = {keyword.arg for keyword in call.keywords} | (
                named & {"n"} if name == "tr_count" else set()
            )
            if None not in given and named != given:
                yield call.lineno, f"it names {sorted(named)}, and is given {sorted(given)}"


def test_every_message_is_a_literal_with_its_fields():
    found = {
        str(file): list(faults(file.read_text(encoding="utf-8"))) for file in (ROOT / "app").rglob("*.py")
    }
    assert {file: each for file, each in found.items() if each} == {}


def test_a_computed_message_and_a_missing_field_are_found():
    source = 'tr(f"Hello {x}")\ntr("Hello {name}", who=1)\ntr_count("{n} cat", "{n} cats", 2)'
    assert [line for line, _ in faults(source)] == [1, 2]
