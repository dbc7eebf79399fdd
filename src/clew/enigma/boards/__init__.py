"""Boards and sets of them: their rules, their files, how they are made and how fair they are."""
