"""Bots for Minotaur, and ratings of mazes by how the bots fare. Each bot sees only its view."""
