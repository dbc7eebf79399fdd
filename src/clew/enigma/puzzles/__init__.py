"""Puzzles for one player: three boards, no dice and no riddles, and as few swaps as possible."""
