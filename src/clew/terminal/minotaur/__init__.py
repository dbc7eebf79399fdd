"""Minotaur in a terminal."""
