"""Enigma's part of the terminal client."""
