"""What the judge knows of each language: its small words, word forms, synonyms and misspellings."""
