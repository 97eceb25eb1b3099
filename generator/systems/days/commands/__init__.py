"""`pressgang simulate` and `pressgang solve`."""
