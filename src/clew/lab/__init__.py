"""Games between bots, for those who study or design them."""
