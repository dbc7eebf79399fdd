"""The ways to compare a guess with an answer, from word for word to merely close."""
