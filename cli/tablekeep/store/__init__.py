"""Campaigns and packs on disk. Knows no game's rules."""
