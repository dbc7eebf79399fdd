"""A table in memory: committing its changes, its bots' moves, and who is watching."""
