"""Exact odds, hints and reviews. These need NumPy, which is slow to import."""
