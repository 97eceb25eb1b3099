"""Turns SVG and PDF files into forms that a PDF can hold."""
