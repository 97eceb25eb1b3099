"""Cards as a reader found them, and what to tell the designer about that reading."""
