"""Events and state as text, sheets and pages, for any game."""
