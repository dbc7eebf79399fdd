"""Routes for Enigma's boards and puzzles."""
