"""The sentences and tables of a scenario's page that are worked out from its data."""
