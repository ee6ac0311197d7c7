"""A remedy is an option on the command line, and a control in the window."""

import re

import pytest

from app.bundled import ROOT
from app.domain.refusal import Refusal, at
from app.domain.remedies import Remedy, advise
from app.views.importing.problem_panel import for_the_window
from scripts.catalogue import messages_in


def test_a_refusal_keeps_its_remedy_while_it_is_given_its_place():
    with pytest.raises(Refusal) as caught, at("list.csv"), at("row 3"):
        raise Refusal(advise("Say who it is.", Remedy.MATCH, "3=12", "3=new"))
    assert str(caught.value) == "list.csv: row 3: Say who it is (--match 3=12 or --match 3=new)."
    assert for_the_window(caught.value.message) == "list.csv: row 3: Say who it is. Choose under “Same as”."


@pytest.mark.parametrize("remedy", Remedy)
def test_each_remedy_is_an_option_of_the_import_command(remedy, capsys):
    from app.cli import main

    with pytest.raises(SystemExit):
        main(["import", "--help"])
    assert f"[{remedy.value}" in capsys.readouterr().out


def test_no_message_that_the_window_can_show_names_an_option():
    assert [
        message.id for message in messages_in(ROOT / "app") if re.search("--[a-z]", str(message.id))
    ] == []
