"""The event file: its tables, its journal, and opening and migrating it."""
