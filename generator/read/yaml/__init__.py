"""YAML and JSON files to plain values that know their lines."""
