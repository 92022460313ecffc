"""Reads YAML and JSON as text that knows its place."""
