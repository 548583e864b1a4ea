"""The words and the screen of an invasion."""
