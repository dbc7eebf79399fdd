"""A host's own riddle packs: keeping, sharing and adding to them."""
