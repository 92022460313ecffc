"""The editor: edits to the files of a game, the operations that a page calls, and their server."""
