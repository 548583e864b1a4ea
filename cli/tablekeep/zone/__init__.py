"""The rules of Zone, with its board, bots and odds."""
