"""Playing a bot at a live table, over the socket that docs/protocol.md describes."""
