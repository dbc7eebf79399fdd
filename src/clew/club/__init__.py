"""Live tables joined to the store, and players with what they have saved: results, mazes, challenges."""
