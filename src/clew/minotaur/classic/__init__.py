"""Minotaur as its rulebook has it: a race or a tally."""
