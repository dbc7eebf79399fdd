"""Clew: the maze board games Enigma and Minotaur."""
