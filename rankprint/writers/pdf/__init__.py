"""Writes frames as PDF pages."""
