"""The manual as web pages, for a laptop that has no network and nothing that shows Markdown."""

import re
import shutil
from pathlib import Path

from markdown import markdown

from app.bundled import ROOT

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Tallyroom</title>
<style>
body {{ max-width: 56rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.5 system-ui, sans-serif; }}
table {{ border-collapse: collapse; }}
th, td {{ padding: .3rem .6rem; border-bottom: 1px solid #ccd3dd; text-align: left; vertical-align: top; }}
pre {{ padding: .6rem; background: #eef1f5; overflow-x: auto; }}
img {{ max-width: 100%; }}
</style>
{content}
"""


def write_manual(folder: Path) -> None:
    """It starts at README.html."""
    shutil.copytree(ROOT / "docs/images", folder / "docs/images")
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    for source in *ROOT.glob("*.md"), *ROOT.glob("docs/*.md"):
        content = markdown(source.read_text(encoding="utf-8"), extensions=["tables", "toc", "fenced_code"])
        content = re.sub(r'(href="[^":]+)\.md\b', r"\1.html", content).replace('LICENSE"', 'LICENSE.txt"')
        page = folder / source.relative_to(ROOT).with_suffix(".html")
        page.write_text(_PAGE.format(content=content), encoding="utf-8")
