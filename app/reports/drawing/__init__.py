"""Pages and screens that are more than a table, drawn on any canvas: a PDF's or the window's."""
