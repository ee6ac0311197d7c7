"""Every command and query: the only door to the data, for the window and the command line alike."""
