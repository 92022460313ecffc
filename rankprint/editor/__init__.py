"""The authors' page, which shows every piece and follows each save, and its server."""
