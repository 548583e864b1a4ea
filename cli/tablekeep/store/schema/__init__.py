"""From plain data to typed records and back, checked against the schemas."""
