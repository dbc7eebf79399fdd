"""Bots for Enigma. Each sees only its view."""
