"""Changes to YAML, tables and catalogues that leave all else in the file as it was typed."""
