"""The reader for quizzes in Markdown."""
