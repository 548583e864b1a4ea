"""The rules of Zone: pure functions from state and dice to events."""
