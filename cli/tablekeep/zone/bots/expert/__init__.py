"""The expert bot, which counts all that it has and may do in turns saved."""
