"""What a finished game of Minotaur shows about its players."""
