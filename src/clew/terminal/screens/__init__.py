"""The Textual screens, which show any game's scene and turn keys into requests."""
