"""The terminal client behind ``clew play``. It runs a table in this process, with no server."""
