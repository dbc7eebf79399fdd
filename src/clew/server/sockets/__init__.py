"""A table's WebSocket: the connection, its handshake, its messages, and the screen at its other end."""
