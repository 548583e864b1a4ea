"""Bots: players that choose among the legal actions, and see only what people see."""
