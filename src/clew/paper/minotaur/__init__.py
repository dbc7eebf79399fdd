"""The pages of Minotaur's two kits."""
