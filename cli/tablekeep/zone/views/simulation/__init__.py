"""What a simulation found, as a report, as tables and as CSV."""
