"""Mazes: the rules that they must meet, and how they are made and mended."""
