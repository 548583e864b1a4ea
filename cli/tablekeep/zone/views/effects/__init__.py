"""Zone's effects in words."""
