"""Setting text in rows, columns and boxes. Loading rich for it would add half to a command."""
