"""What happens when git branches meet: finding what both changed, and settling it."""
