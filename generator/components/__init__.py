"""The things to print that any game can have: cards, tokens, rulers and the box."""
