"""Turns emoji, photos and SVG files into frames."""
