"""From a solution booklet to a picture for each mark: `ink`, then `figures` and `headings`, then `matching`."""
