"""Reading a question, and listing every way to read its answers and a guess."""
