"""Pressgang: checks game content and turns it into things to print."""
