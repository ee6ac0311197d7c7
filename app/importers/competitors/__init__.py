"""Importing a list of competitors, and finding whom a row of any table means."""
