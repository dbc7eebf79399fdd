"""Drawing a maze by keyboard."""
