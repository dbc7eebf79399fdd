"""Readers for the files of quiz and flashcard apps."""
