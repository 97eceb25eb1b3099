"""Paints faces and sheets as PDF or pixels."""
