"""What lasts: live tables joined to the store, and players and what they keep."""
