"""Both games in a terminal: a table with no server, drawn from its views."""
