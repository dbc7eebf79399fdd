"""What each request changes. A handler gives the changes for one log entry, or raises `ClewError`."""
