"""Diagrams for rules.md, drawn from the real components."""
