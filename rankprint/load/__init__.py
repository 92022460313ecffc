"""Reads a game's files into the model, within the root and the limits."""
