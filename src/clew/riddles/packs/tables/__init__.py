"""Tables of riddles, which the readers of CSV, Excel, JSON and YAML all produce."""
