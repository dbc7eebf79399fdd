"""Routes for a player's own devices, notices and history."""
