"""Tallyroom, the offline marking station for puzzle championships. docs/architecture.md is the map."""

from . import released_names

VERSION = "0.2.0"

released_names.install()
