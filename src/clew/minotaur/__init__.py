"""Minotaur: each of two players secretly draws a maze for the other, who explores it blind.

This package is private. What is public of it is in `clew` itself.
"""
