"""A game of Zone as pages to hand out, and its box to print."""
