"""Solo cards, coins and markers."""
