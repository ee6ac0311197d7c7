"""The worked examples in docs/scoring.md, read from that page and run through the command line."""

import csv
import io
import re
import shlex

import pytest

from .builders import ROOT, write

PAGE = (ROOT / "docs/scoring.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"(?ms)^### (.*?)\n(.*?)(?=^##|\Z)", PAGE))


def tables(example):
    """Each with the line that introduces it, as rows of cells by header."""
    for lead, table in re.findall(r"(?m)^(.*)\n\n((?:\|.*\n)+)", example):
        header, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines())
        yield lead, [dict(zip(header, row, strict=True)) for row in rows]


def enter(cli, rows):
    given = [header for header in rows[0] if not header.startswith("**")]
    write(
        "in.tsv", "\n".join("\t".join(line) for line in [given, *([row[h] for h in given] for row in rows)])
    )
    if "R1" in given:
        cli("import", "event.tally", "scores", "in.tsv")
    elif given == ["Team", "Total"]:
        cli("import", "event.tally", "marks", "in.tsv", "--round", "Relay")
    elif given[1:]:
        cli("import", "event.tally", "competitors", "in.tsv")
        cli("import", "event.tally", "marks", "in.tsv", "--round", 1)


def compared(cli, lead, rows):
    """The bold columns as the report has them, and as the page has them."""
    words = re.search(r"`report (.*)`", lead)
    printed = cli(
        "report", "event.tally", *shlex.split(words[1] if words else "standings"), "--format", "csv"
    )
    whose, *others = rows[0]
    bold = [header for header in others if header.startswith("**")]
    assert bold
    got = {row[whose]: [row[h.strip("*")] for h in bold] for row in csv.DictReader(io.StringIO(printed.out))}
    return got, {row[whose]: [row[h] for h in bold] for row in rows}


def run(example, cli):
    write("event.toml", re.search(r"(?s)```toml\n(.*?)```", example)[1])
    cli("new", "event.tally", "--from", "event.toml", "--name", "Example")
    outcomes = []
    for lead, rows in tables(example):
        enter(cli, rows)
        if order := re.search(r"order \*(.*)\*", lead):
            cli("play-off", "event.tally", *order[1].split(", "))
        outcomes.append(compared(cli, lead, rows))
    return outcomes


@pytest.mark.parametrize("title", EXAMPLES)
def test_every_figure_of_a_worked_example_is_what_tallyroom_gives(title, cli):
    got, written = zip(*run(EXAMPLES[title], cli), strict=True)
    assert got == written


def test_a_wrong_figure_on_the_page_would_be_noticed(cli):
    ((got, written),) = run(EXAMPLES["Time bonus"].replace("| 133 |", "| 132 |"), cli)
    assert [name for name in written if got[name] != written[name]] == ["Ben"]


def test_every_table_of_the_examples_is_read():
    assert sum(len(list(tables(example))) for example in EXAMPLES.values()) == PAGE.count("** |\n|---") >= 12
