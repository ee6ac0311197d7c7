"""Where an event is stored: an SQLite file or a PostgreSQL database."""
