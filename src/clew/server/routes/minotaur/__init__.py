"""Routes for Minotaur's mazes and challenges."""
