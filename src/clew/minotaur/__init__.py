"""Minotaur: each of two players secretly draws a maze for the other, who explores it blind."""
