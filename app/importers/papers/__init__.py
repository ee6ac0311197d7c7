"""Importing papers: one round's marks, or the scores of many rounds."""
