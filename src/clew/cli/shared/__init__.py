"""The options, file handling and output that several commands share."""
