"""The rules of marking, free of Qt: keys and clicks go in, and saved papers and the words for the prompt come out.

Start at `loop.py`, which goes from one paper to the next, and `paper_entry.py`, which takes the keys for one paper.
"""
