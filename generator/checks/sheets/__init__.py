"""Sheets."""

RAISED_ELSEWHERE = ("too-large-for-paper",)
