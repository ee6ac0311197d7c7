"""Warnings go to standard error, so that a report can be piped."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable

Commands = dict[str, Callable[[Namespace], None]]

_MOST_WARNINGS = 50


def warn(warnings: Iterable[str]) -> None:
    listed = list(warnings)
    for warning in listed[:_MOST_WARNINGS]:
        print(f"Warning: {warning}", file=sys.stderr)
    if len(listed) > _MOST_WARNINGS:
        print(f"Warning: and {len(listed) - _MOST_WARNINGS:,} more.", file=sys.stderr)
