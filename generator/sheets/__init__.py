"""Places faces on sheets of paper. Pure geometry."""
