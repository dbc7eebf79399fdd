"""Opening tables, for a host, a lesson or a class's pairs, and deleting and pruning them."""
