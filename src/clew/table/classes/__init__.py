"""What a class adds to a table: limits on pupils, safe names, and dealing into pairs."""
