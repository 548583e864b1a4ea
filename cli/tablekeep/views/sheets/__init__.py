"""Sheets: described once, and drawn from that for a terminal or a page."""
