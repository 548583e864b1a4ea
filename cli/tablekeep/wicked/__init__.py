"""The rules of Wicked Ones."""
