"""Readers for packs in plain text, Markdown and delimited text such as CSV."""
