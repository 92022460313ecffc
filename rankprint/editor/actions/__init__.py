"""The operations, by screen. Each takes a request and its arguments, and returns data."""
