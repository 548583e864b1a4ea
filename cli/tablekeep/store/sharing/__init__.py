"""Packs from other people: fetching them, copying them in, updating and removing them."""
