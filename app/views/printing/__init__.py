"""The Print page, and the ways in which a document leaves the window."""
