"""The rules of Wicked Ones: pure functions from state and dice to events."""
