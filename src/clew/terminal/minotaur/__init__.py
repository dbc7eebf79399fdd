"""Minotaur's part of the terminal client."""
