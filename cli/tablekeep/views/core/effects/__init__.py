"""Effects in words: what they did, and what a card says."""
