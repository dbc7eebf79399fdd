"""What a player's results add up to, and the list of their games."""
