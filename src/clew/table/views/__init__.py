"""What is worked out from a table: views and patches for screens, summaries, results and records."""
