"""Tallyroom against a spreadsheet, side by side in one run. docs/figures.md has the method and the figures."""
