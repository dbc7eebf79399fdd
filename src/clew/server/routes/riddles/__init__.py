"""Routes for riddle packs and the dealer."""
