"""A file or pasted text -> what it would change, and located problems. Never writes."""
