"""The one import flow: drop or paste, see what was understood, correct it, and apply it as one step."""
