"""What the hall sees: the display during the event, and the ceremony at its end."""
