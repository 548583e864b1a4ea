"""Running one command: its campaign, lock, dice and output."""
