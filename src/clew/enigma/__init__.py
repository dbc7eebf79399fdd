"""Enigma: everyone has a maze with no way out, and solves riddles to swap boards.

This package is private. What is public of it is in `clew` itself.
"""
