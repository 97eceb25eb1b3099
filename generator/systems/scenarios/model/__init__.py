"""Scenarios, coin sets and the pieces on the table, as they are written."""
