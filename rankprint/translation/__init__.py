"""Catalogues: reading and updating them, and turning a game into one language's edition."""
