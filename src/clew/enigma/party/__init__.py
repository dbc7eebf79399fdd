"""Enigma as a party, in which everyone answers, swaps and moves at once. These rules are Clew's own."""
