"""Reads layouts, styles and rulebooks."""
