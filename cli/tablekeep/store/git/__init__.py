"""Asking git about a campaign, and setting its hooks."""
