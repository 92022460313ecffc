"""Turns text into placed glyphs: chooses fonts, shapes words, breaks lines and fits a size."""
