"""The rules: marks -> puzzle scores -> tournament scores -> ranks. No I/O."""
