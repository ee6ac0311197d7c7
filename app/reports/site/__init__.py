"""The results site: plain pages that need no network, no server and no script."""
