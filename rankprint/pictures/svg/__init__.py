"""Parses and vets SVG files, then draws them as shapes or else with resvg."""
