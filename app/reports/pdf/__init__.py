"""Tables as pages to pin up. reportlab is slow to import, so import this package late."""
