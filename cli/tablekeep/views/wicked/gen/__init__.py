"""What the generators show."""
