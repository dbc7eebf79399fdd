"""What the board editor needs: drafts of sets, filling them in, and what can be said of them."""
