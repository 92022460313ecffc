"""Pieces as images, for print services and virtual tables, and the scoring helper as a site."""
