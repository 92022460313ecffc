"""Writes frames as PDF and SVG files."""
