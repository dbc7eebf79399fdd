"""One sitting of any game: seats, host, lobby, log and bots' turns. No sockets and no SQL."""
