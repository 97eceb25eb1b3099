"""Works out which field of a card each column is."""
