"""Frozen data that every stage shares: games, layouts, frames, messages and sizes."""
