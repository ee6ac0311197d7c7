"""Tallyroom, the offline marking station for puzzle championships. docs/architecture.md is the map."""
