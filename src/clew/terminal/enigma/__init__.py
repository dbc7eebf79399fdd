"""Enigma in a terminal."""
