"""Target assignment and training criteria."""
