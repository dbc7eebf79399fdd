"""Mazes that anyone may run alone: published challenges, the daily maze, and a designer's own trial."""
