"""One file of routes for each subject."""
