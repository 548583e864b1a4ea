"""The commands that write in the journal, tell it and go back through it."""
