"""Questions about results: what is left to do, what to check first, whose ranks move, and why. No I/O."""
