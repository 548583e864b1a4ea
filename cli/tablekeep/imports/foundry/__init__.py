"""Foundry VTT's files: their documents and roll tables."""
