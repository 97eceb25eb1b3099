"""Faces and sheets to PDF or pixels."""
