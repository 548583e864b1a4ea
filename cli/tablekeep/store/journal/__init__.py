"""The journal: a line for each command, and the history that the lines make."""
