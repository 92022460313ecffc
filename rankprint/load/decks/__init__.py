"""Reads decks: YAML, tables, text files and folders of pictures."""
