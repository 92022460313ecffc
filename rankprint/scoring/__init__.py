"""The rules of the games, the records of played ones, and the helper's addresses."""
