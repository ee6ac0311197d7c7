"""The preview in which a round's solutions are given to its marks."""
