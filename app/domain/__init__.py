"""The words of a championship as frozen dataclasses. Standard library only."""
