"""Reads YAML and JSON files as plain values that know their lines."""
