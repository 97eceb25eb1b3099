"""The shape of a game's content. No game rules live here."""
