"""The checks that look at a whole game or at its faces, and the choice of which findings to report."""
