"""Web Push: telling a player of their turn, a claim or a result while their page is closed."""
