"""Content packs: finding them, laying them over one another, and checking the result."""
