"""Enigma: everyone has a maze with no way out, and solves riddles to swap boards."""
