"""The server and its machine: addresses, the public tunnel, deadlines, metrics and open files."""
