"""What the page may ask of one game. Each module has `ROUTES`, under /games/N."""
