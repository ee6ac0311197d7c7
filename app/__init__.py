"""Tallyroom, the offline marking station for puzzle championships. docs/architecture.md is the map."""

from . import released_names

released_names.install()
