"""The Protests page."""
