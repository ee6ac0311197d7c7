"""Results -> one table model -> the window, the terminal, PDF and JSON."""
