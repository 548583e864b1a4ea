"""Foundry VTT's documents: roll tables, and the actors of its Wicked Ones system."""
