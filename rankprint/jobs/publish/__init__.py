"""`publish`: a static site with every edition, the scoring helper and the editor."""
