"""The reader for packs in JSON, JSON Lines and YAML."""
