"""Arranges pieces on sheets. This is pure geometry, and draws nothing."""
