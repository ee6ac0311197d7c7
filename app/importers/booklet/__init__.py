"""A booklet's text or PDF -> its puzzles, parts and points. Whatever is unclear is flagged, never guessed."""
