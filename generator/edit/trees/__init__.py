"""Edits YAML and JSON files, keeping every byte that an edit is not about."""
