"""Finds the words, icons and pictures that cannot be seen. `check.py` shows the order.

A *sign* is a mark that is there to be seen: text, an icon or a picture. Each step clears what it can
prove to be visible, and hands the rest to a dearer one.
"""
