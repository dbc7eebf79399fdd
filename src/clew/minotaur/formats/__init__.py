"""Mazes as text drawings. Clew writes one form, and reads all the usual ones."""
