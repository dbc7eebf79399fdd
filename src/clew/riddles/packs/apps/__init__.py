"""Exact readers for the formats of other tools, which are tried before any guesswork."""
