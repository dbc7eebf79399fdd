"""Today's three: a maze, a riddle and a puzzle for each date, and what each player made of them."""
