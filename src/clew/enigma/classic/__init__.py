"""Enigma as its rulebook has it, played in turns."""
