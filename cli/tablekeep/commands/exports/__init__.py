"""The commands that write files outside the campaign."""
