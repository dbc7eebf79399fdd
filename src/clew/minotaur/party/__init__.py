"""Minotaur as a party, in which everyone runs each maze at once. These rules are Clew's own."""
