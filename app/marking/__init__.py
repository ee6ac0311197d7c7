"""The marking loop without its window: keys in, a paper out."""
