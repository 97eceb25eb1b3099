"""What a scenario's page says, worked out from its data."""
