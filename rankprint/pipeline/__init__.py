"""`build` and `check`: options, editions, documents and reprints."""
