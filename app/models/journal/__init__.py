"""The journal of every command: writing it, reading it, undoing from it, and merging two of them."""
