"""Numbers, dates, units and numbered names, each rewritten in one standard form."""
