"""Runs the stages. The only package that writes files."""
