"""Alembic's entry point. The program hands over a connection that is already in its write transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
