"""The pages of Enigma's kit, and of its puzzles."""
