"""What several pages share. Nothing here imports a page or the shell."""
