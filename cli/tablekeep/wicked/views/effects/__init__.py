"""The effects of Wicked Ones in words."""
